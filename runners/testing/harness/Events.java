package lintlake;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Lines for the supervisor. Each starts with its secret; all other output goes to standard error. */
final class Events {
    private static final FileOutputStream OUT = new FileOutputStream(FileDescriptor.out);
    private static String secret;

    private Events() {}

    /** Returns the rest of the input. */
    static BufferedReader open() throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        secret = input.readLine();
        System.setOut(System.err);
        say("ready");
        return input;
    }

    static synchronized void say(String... parts) {
        StringBuilder line = new StringBuilder(secret);
        for (String part : parts) {
            String text = part == null ? "" : part.substring(0, Math.min(part.length(), 2000));
            line.append('\t').append(text.replace("%", "%25").replace("\t", "%09").replace("\n", "%0A"));
        }
        try {
            OUT.write(line.append('\n').toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    static void end(String type, String name, Throwable thrown) {
        if (thrown == null) {
            say("end", type, name, "passed", "", "");
        } else {
            String outcome = thrown instanceof AssertionError ? "failed" : "error";
            say("end", type, name, outcome, thrown.getClass().getName(), thrown.getMessage());
        }
    }

    static void notRun(String type, String name, String reason) {
        say("end", type, name, "not run", "", reason);
    }

    /** An assumption that does not hold: the solution's failure, unless one of the tests' classes made it. */
    static void aborted(String type, String name, Throwable thrown, String[] testClasses) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            String outermost = frame.getClassName().split("\\$")[0];
            if (Arrays.asList(testClasses).contains(outermost)) {
                break;
            }
            if (!outermost.matches("(org\\.junit|org\\.opentest4j|org\\.assertj|java|jdk|sun|lintlake)\\..*")) {
                say("end", type, name, "failed", "SkippedBySolution", thrown.getMessage());
                return;
            }
        }
        notRun(type, name, "a test skips itself here (" + thrown.getMessage() + ")");
    }

    /** The named classes and all those within them, none of them initialised yet. */
    static List<Class<?>> withNested(String[] names) throws ClassNotFoundException {
        List<Class<?>> found = new ArrayList<>();
        for (String name : names) {
            found.add(Class.forName(name, false, Events.class.getClassLoader()));
        }
        for (int at = 0; at < found.size(); at++) {
            found.addAll(Arrays.asList(found.get(at).getDeclaredClasses()));
        }
        return found;
    }

    /** Threads and shutdown hooks that the tested code left behind must not keep the process alive. */
    static void finish() {
        say("done");
        Runtime.getRuntime().halt(0);
    }
}
