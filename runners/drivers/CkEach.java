import com.github.mauricioaniche.ck.CK;
import com.github.mauricioaniche.ck.CKClassResult;
import com.github.mauricioaniche.ck.CKNotifier;
import com.github.mauricioaniche.ck.ResultWriter;
import com.github.mauricioaniche.ck.metric.CouplingExtras;
import com.github.mauricioaniche.ck.metric.NOCExtras;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.compiler.IProblem;
import org.eclipse.jdt.core.dom.AST;
import org.eclipse.jdt.core.dom.ASTParser;
import org.eclipse.jdt.core.dom.CompilationUnit;

/** Runs CK on each folder that a file lists, alone. Leaves FOLDER.csv, or FOLDER.failure with the reason. */
public class CkEach {
    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        for (String folder : Files.readAllLines(Path.of(arguments[0]))) {
            String failure = syntaxError(Path.of(folder));
            if (failure == null) {
                forgetEarlierClasses();
                failure = measure(folder);
            }
            if (failure != null) {
                Files.writeString(Path.of(folder + ".failure"), failure);
            }
        }
    }

    /** CK reads Java 11 only, and writes false rows for anything else. */
    @SuppressWarnings("deprecation")
    private static String syntaxError(Path folder) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(folder)) {
            files = all.filter(Files::isRegularFile).sorted().collect(Collectors.toList());
        }
        for (Path file : files) {
            ASTParser parser = ASTParser.newParser(AST.JLS11);
            Map<String, String> options = JavaCore.getOptions();
            JavaCore.setComplianceOptions(JavaCore.VERSION_11, options);
            parser.setCompilerOptions(options);
            parser.setSource(Files.readString(file).toCharArray());
            for (IProblem problem : ((CompilationUnit) parser.createAST(null)).getProblems()) {
                if (problem.isError()) {
                    return "it is not Java 11, which CK reads: " + problem.getMessage();
                }
            }
        }
        return null;
    }

    /** CK keeps children and coupling in static tables, by class name, for the life of the JVM. */
    private static void forgetEarlierClasses() throws ReflectiveOperationException {
        for (Class<?> table : List.of(NOCExtras.class, CouplingExtras.class)) {
            Field instance = table.getDeclaredField("instance");
            instance.setAccessible(true);
            instance.set(null, null);
        }
    }

    private static String measure(String folder) throws IOException {
        List<CKClassResult> results = new ArrayList<>();
        List<String> errors = new ArrayList<>();
        new CK(false, 0, false).calculate(Path.of(folder).toAbsolutePath(), new CKNotifier() {
            public void notify(CKClassResult result) { results.add(result); }
            public void notifyError(String file, Exception error) { errors.add("CK crashed: " + error); }
        });
        ResultWriter writer = new ResultWriter(folder + ".csv", "methods.csv", "variables.csv", "fields.csv", false);
        for (CKClassResult result : results) {
            writer.printResult(result);
        }
        writer.flushAndClose();
        return errors.isEmpty() ? null : errors.get(0);
    }
}
