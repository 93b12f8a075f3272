package lintlake;

import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Disabled;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs classes on the JUnit Platform: FILE_OF_FINISHED_TESTS CLASS... */
public final class RunJUnit5 implements TestExecutionListener {
    private final String[] testClasses;
    private TestPlan plan;

    private RunJUnit5(String[] testClasses) {
        this.testClasses = testClasses;
    }

    public static void main(String[] arguments) throws Exception {
        Events.open();
        List<String> finished = Files.readAllLines(Paths.get(arguments[0]));
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
        String[] testClasses = Arrays.copyOfRange(arguments, 1, arguments.length);
        for (Class<?> type : Events.withNested(testClasses)) {
            if (!Modifier.isAbstract(type.getModifiers())) {
                request.selectors(DiscoverySelectors.selectClass(type));
            }
        }
        // A parameterised test cannot be resumed halfway, so it is left out once it has begun.
        PostDiscoveryFilter unfinished = test -> {
            String[] name = nameOf(TestIdentifier.from(test));
            String id = name[0] + "#" + name[1];
            return FilterResult.includedIf(finished.stream().noneMatch(f -> f.equals(id) || f.startsWith(id + "[")));
        };
        LauncherFactory.create().execute(request.filters(unfinished).build(), new RunJUnit5(testClasses));
        Events.finish();
    }

    private static String[] nameOf(TestIdentifier test) {
        TestSource source = test.getSource().orElse(null);
        String name = test.getLegacyReportingName().replace("()", "");
        if (source instanceof ClassSource) {
            return new String[] {((ClassSource) source).getClassName(), test.isTest() ? name : ""};
        }
        return new String[] {source instanceof MethodSource ? ((MethodSource) source).getClassName() : "", name};
    }

    private static void say(String event, TestIdentifier test) {
        Events.say(event, nameOf(test)[0], nameOf(test)[1]);
    }

    @Override
    public void testPlanExecutionStarted(TestPlan started) {
        plan = started;
        for (TestIdentifier root : plan.getRoots()) {
            plan.getDescendants(root).stream().filter(TestIdentifier::isTest).forEach(test -> say("plan", test));
        }
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        if (test.isTest()) {
            say("start", test);
        }
    }

    @Override
    public void executionSkipped(TestIdentifier skipped, String reason) {
        List<TestIdentifier> tests = new ArrayList<>(plan.getDescendants(skipped));
        tests.add(skipped);
        tests.removeIf(test -> !plan.getChildren(test).isEmpty());
        for (TestIdentifier test : tests) {
            if (isDisabled(skipped)) {
                Events.say("end", nameOf(test)[0], nameOf(test)[1], "skipped", "", reason);
            } else {
                Events.notRun(nameOf(test)[0], nameOf(test)[1], "a test is not enabled here (" + reason + ")");
            }
        }
    }

    /** By its author and on every machine, so that it is not one of the task's tests. */
    private static boolean isDisabled(TestIdentifier test) {
        TestSource source = test.getSource().orElse(null);
        if (test.getUniqueId().startsWith("[engine:junit-vintage]")) {
            return true; // JUnit 4 has no conditions, only @Ignore
        }
        if (source instanceof MethodSource) {
            return AnnotationSupport.isAnnotated(((MethodSource) source).getJavaMethod(), Disabled.class);
        }
        return source instanceof ClassSource
                && AnnotationSupport.isAnnotated(((ClassSource) source).getJavaClass(), Disabled.class);
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
            Events.aborted(nameOf(test)[0], nameOf(test)[1], result.getThrowable().orElse(new Error()), testClasses);
        } else if (result.getStatus() == TestExecutionResult.Status.FAILED) {
            Events.end(nameOf(test)[0], nameOf(test)[1], result.getThrowable().orElse(new Error()));
        } else if (test.isTest()) {
            Events.end(nameOf(test)[0], nameOf(test)[1], null);
        }
    }
}
