import net.sourceforge.pmd.lang.rule.RuleSetLoader;

/** Prints the rules that some rule sets enable. Only PMD knows what a whole category holds. */
public class PmdRules {
    public static void main(String[] ruleSets) {
        for (String ruleSet : ruleSets) {
            new RuleSetLoader().loadFromResource(ruleSet).getRules()
                    .forEach(rule -> System.out.println("enabled " + rule.getName()));
        }
    }
}
