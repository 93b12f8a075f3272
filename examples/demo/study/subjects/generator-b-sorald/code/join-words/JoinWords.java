import java.util.List;

/** Provides word joining. */
public class JoinWords {
    private JoinWords() {
    }
    /** Joins the words. */
    public static String join(List<String> words) {
        if (words.isEmpty()) {
            return "(none)";
        }
        return String.join(", ", words);
    }
}
