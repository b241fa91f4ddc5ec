package judge.classroom;

import java.nio.file.Path;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.IntStream;
import judge.classroom.lms.Header;
import judge.classroom.lms.Table;
import judge.model.Refusal;

/** The teacher's own marks and comments, from a CSV file that the judge reads and never rewrites. */
public record Overrides(Map<String, Ruling> byId) {
    public static final Overrides NONE = new Overrides(Map.of());
    public static final String HEADER = "id,score,comment\r\n";

    /** A score is out of the assignment's total, and final: no late rule is applied to it. */
    public record Ruling(OptionalDouble score, String comment) {}

    public static Overrides read(Path file, double maxScore) {
        Table table = Table.read(file);
        Header header = IntStream.range(0, table.size())
                .mapToObj(row -> new Header(table, row))
                .filter(row -> row.has("id") && row.has("score", "comment"))
                .findFirst()
                .orElseThrow(() -> new Refusal(file + " needs the header " + HEADER.strip() + "."));
        Map<String, Ruling> byId = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (int row = header.row() + 1; row < table.size(); row++) {
            String place = file + ", row " + (row + 1) + ": ";
            String id = Table.id(table.get(row, header.find("id"))).replaceFirst("^'", "");
            String score = table.get(row, header.find("score"));
            String comment = table.get(row, header.find("comment"));
            if (id.isEmpty() && score.isEmpty() && comment.isEmpty()) {
                continue;
            }
            if (table.row(row).stream().skip(header.titles().size()).anyMatch(cell -> !cell.isEmpty())) {
                throw new Refusal(
                        place
                                + "there are more cells than columns. Put quotes around a comment or a score that has a comma in it.");
            }
            if (!score.isEmpty() && Table.number(score).orElse(Double.MAX_VALUE) > maxScore) {
                throw new Refusal(place + "the score must be a number from 0 to " + Mark.plain(maxScore) + ", but is '"
                        + score + "'.");
            }
            if (id.isEmpty() || byId.put(id, new Ruling(Table.number(score), comment)) != null) {
                throw new Refusal(place + "each row needs an id of its own, as grades.csv has it.");
            }
        }
        return new Overrides(byId);
    }

    Ruling of(String id) {
        return byId.getOrDefault(id, new Ruling(OptionalDouble.empty(), ""));
    }
}
