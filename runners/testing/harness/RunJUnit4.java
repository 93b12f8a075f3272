package lintlake;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.Test;
import org.junit.experimental.runners.Enclosed;
import org.junit.runner.Description;
import org.junit.runner.Request;
import org.junit.runner.RunWith;
import org.junit.runner.Runner;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;
import org.junit.runner.notification.RunNotifier;

/** Runs JUnit 3 and 4 classes: FILE_OF_FINISHED_TESTS CLASS... It starts faster than the JUnit Platform. */
public final class RunJUnit4 extends RunListener {
    private final Set<Description> ended = new HashSet<>();
    private final String[] testClasses;

    private RunJUnit4(String[] testClasses) {
        this.testClasses = testClasses;
    }

    public static void main(String[] arguments) throws Exception {
        Events.open();
        final List<String> finished = Files.readAllLines(Paths.get(arguments[0]));
        RunNotifier notifier = new RunNotifier();
        String[] testClasses = Arrays.copyOfRange(arguments, 1, arguments.length);
        notifier.addListener(new RunJUnit4(testClasses));
        for (Class<?> type : Events.withNested(testClasses)) {
            if (!isTestClass(type)) {
                continue;
            }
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

    /** JUnit 4 runs whatever class it is given, so this is the choice that its build tools make. */
    private static boolean isTestClass(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        RunWith outerRunner = outer == null ? null : outer.getAnnotation(RunWith.class);
        if (Modifier.isAbstract(type.getModifiers()) || outerRunner != null && outerRunner.value() == Enclosed.class) {
            return false;
        }
        if (type.isAnnotationPresent(RunWith.class) || junit.framework.Test.class.isAssignableFrom(type)) {
            return true;
        }
        for (Class<?> level = type; level != null; level = level.getSuperclass()) {
            for (Method method : level.getDeclaredMethods()) {
                if (method.isAnnotationPresent(Test.class)) {
                    return true;
                }
            }
        }
        return false;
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
        if (!ended.add(test)) {
            return;
        }
        if (failure.getException().getClass().getSimpleName().equals("InvalidTestClassError")) {
            Events.notRun(test.getClassName(), test.getMethodName(), "JUnit refuses a class: " + failure.getMessage());
        } else {
            Events.end(test.getClassName(), test.getMethodName(), failure.getException());
        }
    }

    @Override
    public void testAssumptionFailure(Failure failure) {
        Description test = failure.getDescription();
        ended.add(test);
        Events.aborted(test.getClassName(), test.getMethodName(), failure.getException(), testClasses);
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
