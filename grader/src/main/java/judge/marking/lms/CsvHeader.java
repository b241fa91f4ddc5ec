package judge.marking.lms;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import judge.engine.files.CsvTable;
import judge.engine.model.text.Spelling;

/** A row of column titles, searched without regard to case or punctuation. */
public record CsvHeader(CsvTable table, int row) {
    public List<String> titles() {
        return table.row(row);
    }

    /** The column with the first of these titles that is there; -1 if none is. */
    public int find(String... names) {
        return all(names).stream().findFirst().orElse(-1);
    }

    public boolean has(String... names) {
        return find(names) >= 0;
    }

    public List<Integer> all(String... names) {
        List<String> folded = titles().stream().map(Spelling::folded).toList();
        return Arrays.stream(names)
                .map(name -> folded.indexOf(Spelling.folded(name)))
                .filter(column -> column >= 0)
                .distinct()
                .toList();
    }

    public List<Integer> matching(String regex) {
        List<String> titles = titles();
        return IntStream.range(0, titles.size())
                .filter(column -> titles.get(column).matches("(?isu)" + regex))
                .boxed()
                .toList();
    }

    /** The first group of a pattern in a column's title; empty if it is not there. */
    public String extract(int column, String regex) {
        return Pattern.compile("(?i)" + regex)
                .matcher(table.get(row, column))
                .results()
                .map(match -> match.group(1))
                .findFirst()
                .orElse("");
    }
}
