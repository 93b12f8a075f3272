import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.reporting.legacy.xml.LegacyXmlReportGeneratingListener;

/**
 * Compiles and tests each solution under code/ on its own, in one JVM to save hundreds of starts.
 * Takes the folders of the tests and of the reference's code; writes javac.txt and results/TASK/.
 */
public class CompileAndTest {
    public static void main(String[] args) throws Exception {
        Path tests = compileTests(Path.of(args[0]), Path.of(args[1]));
        try (OutputStream log = Files.newOutputStream(Path.of("javac.txt"))) {
            for (Path source : javaFiles(Path.of("code"))) {
                Path task = source.getParent().getFileName();
                Path classes = Files.createDirectories(Path.of("classes").resolve(task));
                String out = classes.toString();
                if (javac(log, List.of("-cp", out, "-d", out, source.toString()))) {
                    String testClass = source.getFileName().toString().replace(".java", "Test");
                    test(testClass, classes, tests, Path.of("results").resolve(task));
                }
            }
        }
    }

    /** Tests are built against the reference, so an API that a repair broke fails when they run. */
    private static Path compileTests(Path tests, Path reference) throws IOException {
        Path api = Files.createDirectories(Path.of("api"));
        Path compiled = Files.createDirectories(Path.of("test-classes"));
        compileAll(reference, api, api.toString());
        compileAll(tests, compiled, api + File.pathSeparator + System.getProperty("java.class.path"));
        return compiled;
    }

    private static void compileAll(Path sources, Path out, String classPath) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-cp", classPath, "-d", out.toString()));
        javaFiles(sources).forEach(file -> arguments.add(file.toString()));
        if (!javac(System.err, arguments)) {
            throw new IllegalStateException(sources + " does not compile");
        }
    }

    private static void test(String testClass, Path classes, Path tests, Path results) throws Exception {
        URL[] path = {classes.toUri().toURL(), tests.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getSystemClassLoader())) {
            LauncherFactory.create().execute(
                LauncherDiscoveryRequestBuilder.request().selectors(selectClass(loader.loadClass(testClass))).build(),
                new LegacyXmlReportGeneratingListener(results, new PrintWriter(System.err, true)));
        }
    }

    private static boolean javac(OutputStream log, List<String> arguments) {
        return ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments.toArray(String[]::new)) == 0;
    }

    private static List<Path> javaFiles(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".java")).sorted().toList();
        }
    }
}
