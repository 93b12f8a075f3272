package lintlake;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/**
 * Runs a test that is a program: FILE_OF_FINISHED_TESTS CLASS METHOD NAME.
 * It passes by returning, or by its own exit with status 0.
 */
public final class RunMain extends Thread {
    private final String type;
    private final String method;

    private RunMain(String type, String method) {
        this.type = type;
        this.method = method;
    }

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        Events.open();
        Runtime.getRuntime().addShutdownHook(new RunMain(arguments[1], arguments[2]));
        Events.say("start", arguments[3], "main");
        Throwable thrown = null;
        try {
            Method main = Class.forName(arguments[1]).getDeclaredMethod(arguments[2], String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException wrapped) {
            thrown = wrapped.getCause();
        } catch (Error failure) {
            thrown = failure;
        }
        Events.end(arguments[3], "main", thrown);
        Events.finish();
    }

    /** Says whether it was the test that called System.exit, and not the solution. */
    @Override
    public void run() {
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
            for (int at = 0; at + 1 < stack.length; at++) {
                if (stack[at].getClassName().equals("java.lang.System") && stack[at].getMethodName().equals("exit")) {
                    StackTraceElement caller = stack[at + 1];
                    // A test that is not called `main` shares its class with the solution.
                    boolean own = method.equals("main") || caller.getMethodName().equals(method);
                    Events.say(own && caller.getClassName().equals(type) ? "exit" : "early");
                }
            }
        }
    }
}
