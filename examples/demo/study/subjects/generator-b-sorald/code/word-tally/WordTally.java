import java.util.HashMap;
import java.util.Map;

/** Represents a tally of words. */
public class WordTally {
    protected final Map<String, Integer> counts = new HashMap<>();

    /** Adds the words of a text. */
    public void add(String text) {
        for (String word : text.toLowerCase().split("\\W+")) {
            if (word != null && !word.equals("")) {
                counts.merge(word, 1, Integer::sum);
            }
        }
    }

    /** Returns the count of a word. */
    public int count(String word) {
        return counts.getOrDefault(word.toLowerCase(), 0);
    }
}
