import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.json.JSONArray;
import org.json.JSONObject;
import sorald.PrettyPrintingStrategy;
import sorald.Repair;
import sorald.RepairStrategy;
import sorald.SoraldConfig;
import sorald.event.collectors.RepairStatisticsCollector;
import sorald.rule.Rule;
import sorald.rule.RuleViolation;
import sorald.sonar.ProjectScanner;
import sorald.sonar.SonarRule;

/**
 * Does what one `sorald repair` for each folder and rule would, but skips the rules that have nothing to fix.
 * Argument: a JSON request. As each folder is finished, FOLDER.json says what was tried.
 */
public class SoraldRepair {
    public static void main(String[] arguments) throws IOException {
        JSONObject request = new JSONObject(Files.readString(Path.of(arguments[0])));
        List<Path> flawed = flawedFiles(request);
        for (Object item : request.getJSONArray("folders")) {
            JSONObject job = (JSONObject) item;
            File folder = new File(job.getString("folder")).getCanonicalFile();
            boolean isFlawed = flawed.stream().anyMatch(file -> file.startsWith(folder.toPath()));
            JSONArray attempts = isFlawed ? repair(folder, rules(job), configuration(folder, request)) : new JSONArray();
            Path part = Path.of(folder + ".part");
            Files.write(part, attempts.toString().getBytes(StandardCharsets.UTF_8));
            Files.move(part, Path.of(folder + ".json"));
        }
        System.exit(0);
    }

    /** These rules read each file alone, so one scan can tell which folders need any of their own. */
    private static List<Path> flawedFiles(JSONObject request) throws IOException {
        File all = new File("").getCanonicalFile();
        return ProjectScanner.scanProject(all, all, rules(request), configuration(all, request)).stream()
                .map(RuleViolation::getAbsolutePath)
                .collect(Collectors.toList());
    }

    private static List<Rule> rules(JSONObject owner) {
        List<Rule> rules = new ArrayList<>();
        owner.getJSONArray("rules").forEach(key -> rules.add(new SonarRule((String) key)));
        return rules;
    }

    private static JSONArray repair(File folder, List<Rule> rules, SoraldConfig configuration) {
        JSONArray attempts = new JSONArray();
        Set<RuleViolation> found = null;
        for (int next = 0; next < rules.size(); next++) {
            if (found == null) {
                found = ProjectScanner.scanProject(folder, folder, rules.subList(next, rules.size()), configuration);
            }
            String key = rules.get(next).getKey();
            Set<RuleViolation> own =
                    found.stream().filter(one -> one.getRuleKey().equals(key)).collect(Collectors.toSet());
            if (!own.isEmpty()) {
                attempts.put(attempt(own, configuration).put("rule", key));
                found = null;
            }
        }
        return attempts;
    }

    private static JSONObject attempt(Set<RuleViolation> violations, SoraldConfig configuration) {
        RepairStatisticsCollector events = new RepairStatisticsCollector();
        JSONObject attempt = new JSONObject().put("found", violations.size());
        try {
            new Repair(configuration, configuration.getClasspath(), List.of(events)).repair(violations);
            if (!events.getCrashes().isEmpty()) {
                attempt.put("crash", "Sorald crashed on a violation");
            }
        } catch (RuntimeException | AssertionError | StackOverflowError crash) {
            attempt.put("crash", crash.toString().lines().findFirst().orElse(""));
        }
        return attempt;
    }

    private static SoraldConfig configuration(File folder, JSONObject request) {
        List<String> classpath = new ArrayList<>();
        request.getJSONArray("classpath").forEach(entry -> classpath.add((String) entry));
        SoraldConfig configuration = new SoraldConfig();
        configuration.setSource(folder.getPath());
        configuration.setPrettyPrintingStrategy(
                request.getBoolean("reformat") ? PrettyPrintingStrategy.NORMAL : PrettyPrintingStrategy.SNIPER);
        configuration.setRepairStrategy(RepairStrategy.DEFAULT);
        configuration.setMaxFixesPerRule(Integer.MAX_VALUE);
        configuration.setClasspath(classpath);
        configuration.setRuleParameters(new HashMap<>());
        return configuration;
    }
}
