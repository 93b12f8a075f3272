package lintlake;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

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

    /** Threads and shutdown hooks that the tested code left behind must not keep the process alive. */
    static void finish() {
        say("done");
        Runtime.getRuntime().halt(0);
    }
}
