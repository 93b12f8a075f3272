import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import org.json.JSONArray;
import org.json.JSONObject;
import org.sonarsource.sonarlint.core.analysis.api.AnalysisResults;
import org.sonarsource.sonarlint.core.analysis.api.ClientInputFile;
import org.sonarsource.sonarlint.core.client.api.common.analysis.Issue;
import org.sonarsource.sonarlint.core.client.api.standalone.StandaloneAnalysisConfiguration;
import org.sonarsource.sonarlint.core.commons.RuleKey;
import org.sonarsource.sonarlint.core.commons.log.ClientLogOutput;
import sorald.sonar.SonarLintEngine;
import sorald.sonar.SonarRuleRepository;

/**
 * The analysis of `sorald mine`, with what that command drops: the files that failed, the messages, and a
 * classpath. Arguments: a JSON request (rules, classpath, groups of files), and the file for the answer.
 */
public class SonarMine {
    public static void main(String[] arguments) throws IOException {
        JSONObject request = new JSONObject(Files.readString(Path.of(arguments[0])));
        Collection<String> known = new TreeSet<>();
        new SonarRuleRepository().getAllRules().forEach(rule -> known.add(rule.getKey()));
        List<String> rules = strings(request.getJSONArray("rules"));
        JSONObject answer = new JSONObject()
                .put("known", known)
                .put("issues", new JSONArray())
                .put("failed", new JSONArray())
                .put("errors", new JSONArray());
        for (Object group : request.getJSONArray("groups")) {
            mine(strings((JSONArray) group), rules.isEmpty() ? known : rules, request.getString("classpath"), answer);
        }
        Files.write(Path.of(arguments[1]), answer.toString().getBytes(StandardCharsets.UTF_8));
        System.exit(0);
    }

    private static void mine(List<String> files, Collection<String> rules, String classpath, JSONObject answer) {
        var settings = StandaloneAnalysisConfiguration.builder()
                .setBaseDir(Path.of("").toAbsolutePath())
                .putExtraProperty("sonar.java.libraries", classpath);
        rules.forEach(rule -> settings.addIncludedRule(RuleKey.parse("java:" + rule)));
        files.forEach(name -> settings.addInputFile(new Input(name)));
        SonarLintEngine engine = SonarLintEngine.getInstance();
        AnalysisResults results = engine.analyze(settings.build(), issue -> add(issue, answer), (message, level) -> {
            if (level == ClientLogOutput.Level.ERROR) {
                answer.append("errors", message);
            }
        }, null);
        engine.stop();
        results.failedAnalysisFiles().forEach(file -> answer.append("failed", file.relativePath()));
    }

    private static void add(Issue issue, JSONObject answer) {
        if (issue.getTextRange() != null) {
            answer.append("issues", new JSONObject()
                    .put("ruleKey", issue.getRuleKey().replace("java:", ""))
                    .put("type", issue.getType().name())
                    .put("filePath", issue.getInputFile().relativePath())
                    .put("startLine", issue.getStartLine())
                    .put("startColumn", issue.getStartLineOffset())
                    .put("endLine", issue.getEndLine())
                    .put("endColumn", issue.getEndLineOffset())
                    .put("message", issue.getMessage()));
        }
    }

    private static List<String> strings(JSONArray array) {
        List<String> strings = new ArrayList<>();
        array.forEach(item -> strings.add((String) item));
        return strings;
    }

    private static final class Input implements ClientInputFile {
        private final String name;

        Input(String name) { this.name = name; }
        public String getPath() { return Path.of(name).toAbsolutePath().toString(); }
        public String relativePath() { return name; }
        public URI uri() { return Path.of(name).toUri(); }
        public boolean isTest() { return false; }
        public Charset getCharset() { return StandardCharsets.UTF_8; }
        public <G> G getClientObject() { return null; }
        public InputStream inputStream() throws IOException { return Files.newInputStream(Path.of(name)); }
        public String contents() throws IOException { return Files.readString(Path.of(name)); }
    }
}
