import java.util.ArrayList;
import java.util.List;

/** Joins words for display. */
public final class JoinWords {
    private JoinWords() {
    }

    /** Returns the words as one line. */
    public static String join(List<String> words) {
        return words.isEmpty() ? "(none)" : String.join(", ", words);
    }
}
