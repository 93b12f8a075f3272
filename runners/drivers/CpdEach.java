import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import net.sourceforge.pmd.cpd.CPDConfiguration;
import net.sourceforge.pmd.cpd.CPDReport;
import net.sourceforge.pmd.cpd.CpdAnalysis;
import net.sourceforge.pmd.cpd.XMLRenderer;
import net.sourceforge.pmd.lang.LanguageRegistry;

/** Runs CPD on each folder that a file lists, alone, into FOLDER.xml. The second argument is the token count. */
public class CpdEach {
    public static void main(String[] arguments) throws IOException {
        LanguageRegistry java = LanguageRegistry.singleton(LanguageRegistry.CPD.getLanguageById("java"));
        for (String folder : Files.readAllLines(Path.of(arguments[0]))) {
            CPDConfiguration configuration = new CPDConfiguration(java);
            configuration.setMinimumTileSize(Integer.parseInt(arguments[1]));
            configuration.setSourceEncoding(StandardCharsets.UTF_8);
            configuration.setFailOnError(false);
            configuration.addInputPath(Path.of(folder));
            try (CpdAnalysis analysis = CpdAnalysis.create(configuration)) {
                analysis.performAnalysis(report -> save(report, Path.of(folder + ".xml")));
            }
        }
    }

    private static void save(CPDReport report, Path path) {
        try (Writer writer = Files.newBufferedWriter(path)) {
            new XMLRenderer("UTF-8").render(report, writer);
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }
}
