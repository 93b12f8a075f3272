import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Counts words in any case. */
public class WordTally {
    private final Map<String, Integer> counts = new HashMap<>();

    /** Counts the words of a text. */
    public void add(String text) {
        for (String word : text.toLowerCase(Locale.ROOT).split("\\W+")) {
            if (!word.isEmpty()) {
                counts.merge(word, 1, Integer::sum);
            }
        }
    }

    /** Returns how often a word was seen. */
    public int count(String word) {
        return counts.getOrDefault(word.toLowerCase(Locale.ROOT), 0);
    }
}
