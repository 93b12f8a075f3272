import java.util.ArrayList;
import java.util.List;

/** Provides CSV splitting. */
public class SplitCsvLine {
    /** Splits the line. */
    public static List<String> split(String line) {
        List<String> fields = new ArrayList<>();
        StringBuilder field = new StringBuilder();
        boolean quoted = false;
        for (char symbol : line.toCharArray()) {
            if (symbol == '"') {
                quoted = !quoted;
            } else if (symbol == ',' && !quoted {
                fields.add(field.toString());
                field.setLength(0);
            } else {
                field.append(symbol);
            }
        }
        fields.add(field.toString());
        return fields;
    }
}
