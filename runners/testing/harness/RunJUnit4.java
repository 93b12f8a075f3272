package lintlake;

import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.runner.Description;
import org.junit.runner.Request;
import org.junit.runner.Runner;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;
import org.junit.runner.notification.RunNotifier;

/** Runs JUnit 3 and 4 classes: FILE_OF_FINISHED_TESTS CLASS... It starts faster than the JUnit Platform. */
public final class RunJUnit4 extends RunListener {
    private final Set<Description> ended = new HashSet<>();

    public static void main(String[] arguments) throws Exception {
        Events.open();
        final List<String> finished = Files.readAllLines(Paths.get(arguments[0]));
        RunNotifier notifier = new RunNotifier();
        notifier.addListener(new RunJUnit4());
        for (int at = 1; at < arguments.length; at++) {
            Class<?> type = Class.forName(arguments[at], false, RunJUnit4.class.getClassLoader());
            Runner runner = Request.aClass(type).getRunner();
            if (!finished.isEmpty()) {
                try {
                    without(finished).apply(runner);
                } catch (org.junit.runner.manipulation.NoTestsRemainException none) {
                    continue;
                }
            }
            plan(runner.getDescription());
            runner.run(notifier);
        }
        Events.finish();
    }

    private static Filter without(final List<String> finished) {
        return new Filter() {
            @Override
            public boolean shouldRun(Description test) {
                return !finished.contains(test.getClassName() + "#" + test.getMethodName());
            }

            @Override
            public String describe() {
                return "unfinished tests";
            }
        };
    }

    private static void plan(Description node) {
        if (node.getMethodName() != null) {
            Events.say("plan", node.getClassName(), node.getMethodName());
        }
        for (Description child : node.getChildren()) {
            plan(child);
        }
    }

    @Override
    public void testStarted(Description test) {
        ended.remove(test);
        Events.say("start", test.getClassName(), test.getMethodName());
    }

    @Override
    public void testFailure(Failure failure) {
        Description test = failure.getDescription();
        if (ended.add(test)) {
            Events.end(test.getClassName(), test.getMethodName(), failure.getException());
        }
    }

    @Override
    public void testAssumptionFailure(Failure failure) {
        testIgnored(failure.getDescription());
    }

    @Override
    public void testIgnored(Description test) {
        ended.add(test);
        Events.say("end", test.getClassName(), test.getMethodName(), "skipped", "", "");
    }

    @Override
    public void testFinished(Description test) {
        if (ended.add(test)) {
            Events.end(test.getClassName(), test.getMethodName(), null);
        }
    }
}
