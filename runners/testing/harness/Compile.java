package lintlake;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles many programs in one JVM, each by a compiler of its own, so that none sees another's classes.
 * A line of input has: output folder, class path, source path, release, then the sources.
 */
public final class Compile {
    private Compile() {}

    public static void main(String[] arguments) throws IOException {
        BufferedReader jobs = Events.open();
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
        for (String line = jobs.readLine(); line != null; line = jobs.readLine()) {
            Events.say("end", String.valueOf(compile(compiler, files, line.split("\t", -1))));
        }
        Events.finish();
    }

    private static boolean compile(JavaCompiler compiler, StandardJavaFileManager files, String[] job)
            throws IOException {
        files.setLocation(StandardLocation.CLASS_OUTPUT, paths(job[0]));
        files.setLocation(StandardLocation.CLASS_PATH, paths(job[1]));
        files.setLocation(StandardLocation.SOURCE_PATH, paths(job[2]));
        // Annotation processors would run code outside the sandbox.
        List<String> options = new ArrayList<>(Arrays.asList("-proc:none", "-nowarn", "-g"));
        // A repair's errors are compared with its original's, so none may be cut off.
        options.addAll(Arrays.asList("-Xmaxerrs", "1000000"));
        if (!job[3].isEmpty()) {
            options.addAll(Arrays.asList("--release", job[3]));
        } else if (!System.getProperty("java.specification.version").startsWith("1.")) {
            options.add("-XDstringConcat=inline"); // the usual way costs each short run 30 ms
        }
        Iterable<? extends JavaFileObject> sources = files.getJavaFileObjects(Arrays.copyOfRange(job, 4, job.length));
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        boolean compiled = compiler.getTask(new StringWriter(), files, found, options, null, sources).call();
        boolean lacksNames = found.getDiagnostics().stream().anyMatch(Compile::isMissingName);
        if (lacksNames) {
            // javac stops there, so a missing library would hide a missing return or an uncaught exception.
            options.add("-XDshould-stop.ifError=FLOW");
            found = new DiagnosticCollector<>();
            compiler.getTask(new StringWriter(), files, found, options, null, sources).call();
        }
        for (Diagnostic<? extends JavaFileObject> one : found.getDiagnostics()) {
            // Nobody knows what a missing method throws.
            boolean isGuess = lacksNames && "compiler.err.except.never.thrown.in.try".equals(one.getCode());
            if (one.getKind() == Diagnostic.Kind.ERROR && !isGuess) {
                String path = one.getSource() == null ? "" : one.getSource().getName();
                Events.say("error", path, String.valueOf(one.getLineNumber()), one.getMessage(Locale.ROOT));
            }
        }
        return compiled;
    }

    private static boolean isMissingName(Diagnostic<?> one) {
        return String.valueOf(one.getCode()).matches("compiler\\.err\\.(cant\\.resolve.*|doesnt\\.exist)");
    }

    private static List<File> paths(String joined) {
        List<File> paths = new ArrayList<>();
        for (String path : joined.split(File.pathSeparator)) {
            if (!path.isEmpty()) {
                paths.add(new File(path));
            }
        }
        return paths;
    }
}
