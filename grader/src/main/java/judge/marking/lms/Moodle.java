package judge.marking.lms;

import java.time.LocalDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.files.CsvTable;
import judge.engine.files.HandedFile;
import judge.engine.model.Refusal;
import judge.marking.work.Attribution;

/** Moodle: {@code Name_participant_assignsubmission_file}, as a folder or as a prefix, and the offline grading worksheet. */
final class Moodle implements Lms {
    private static final Pattern FILE = Pattern.compile("(?s)(([^_/]*)_(\\d*)_?assignsubmission_[a-z]+(?:_?/|_))(.*)");
    private static final Pattern DRAFT =
            Pattern.compile("(?iu)(Draft|Entwurf|Brouillon|Borrador|Rascunho|Bozza|Concept|Черновик|下書き|草稿) ?[(（]");
    private static final String[] GRADE = {"Grade", "Bewertung", "Note", "Calificación", "Valutazione", "Cijfer"};

    @Override
    public String name() {
        return "Moodle";
    }

    @Override
    public boolean namesStudentsFolders() {
        return true;
    }

    @Override
    public Function<HandedFile, Optional<Attribution>> reader(Context context) {
        return file -> {
            Matcher path = FILE.matcher(file.path());
            return path.matches()
                    ? Attribution.of(
                            path.group(3).isEmpty() ? path.group(2) : path.group(3),
                            path.group(2),
                            path.group(4),
                            path.group(1))
                    : Optional.empty();
        };
    }

    @Override
    public boolean numbersGroups() {
        return true;
    }

    @Override
    public String feedbackPath(Attribution attribution) {
        return attribution.prefix().replace("assignsubmission_onlinetext", "assignsubmission_file") + "feedback.txt";
    }

    @Override
    public String advice() {
        return "In Moodle, upload gradebook.csv as the grading worksheet first, ticking the box that allows updating more recent records. Then upload feedback.zip as multiple feedback files.";
    }

    /** The titles are translated, so the worksheet is known by its identifiers: a word, then a number. */
    @Override
    public Optional<Columns> columns(CsvHeader header) {
        CsvTable table = header.table();
        boolean identifiers = header.row() + 1 < table.size()
                && table.get(header.row() + 1, 0)
                        .matches("\\p{L}[\\p{L}/ :*_]{4,}\\d+|[\\p{L}&&[^\\p{IsLatin}]]+ ?\\d+");
        if (!header.has("Identifier") && !(identifiers && header.titles().size() >= 7)) {
            return Optional.empty();
        }
        List<Integer> names = header.all("Full name", "Vollständiger Name", "Nom complet", "Nombre completo");
        if (names.isEmpty()
                && header.row() + 1 < table.size()
                && table.get(header.row() + 1, 2).contains("@")) {
            names = List.of(1);
        }
        List<Integer> marks = header.has(GRADE) ? header.all(GRADE) : beforeTheMaximum(header);
        Stream<Integer> email = IntStream.range(
                        1, header.row() + 1 < table.size() ? header.titles().size() : 0)
                .filter(column -> table.get(header.row() + 1, column).matches("[^\\s@]+@[^\\s@]+\\D"))
                .limit(1)
                .boxed();
        return Optional.of(new Columns(
                Stream.concat(Stream.of(Math.max(0, header.find("Identifier"))), email)
                        .toList(),
                names,
                marks));
    }

    /** In any language, the maximum is the last column with one number in every row, and the grade stands before it. */
    private static List<Integer> beforeTheMaximum(CsvHeader header) {
        CsvTable table = header.table();
        for (int at = header.titles().size() - 1; at > 1; at--) {
            int column = at;
            List<String> cells = IntStream.range(header.row() + 1, table.size())
                    .filter(row -> !table.get(row, 0).isEmpty())
                    .mapToObj(row -> table.get(row, column))
                    .distinct()
                    .toList();
            if (cells.size() == 1 && CsvTable.number(cells.get(0)).orElse(0) > 0) {
                return List.of(column - 1);
            }
        }
        return List.of();
    }

    @Override
    public String maximum(CsvHeader header, int column, int row) {
        if (header.has("Scale")) {
            throw new Refusal(
                    "This Moodle assignment is graded on a scale, and the judge gives points. Set its grade type to points, and export the worksheet again.");
        }
        int stated = header.find("Maximum Grade", "Bestwertung");
        return header.table().get(row, stated >= 0 ? stated : column + 1);
    }

    /** In any language it follows the grade's time, whose title differs from the submission's only in its brackets. */
    @Override
    public int commentColumn(CsvHeader header, int markColumn) {
        List<Integer> times = header.matching(".*[(（].*[)）]");
        Stream<Integer> afterTimes = times.size() < 2 ? Stream.empty() : Stream.of(Collections.max(times) + 1);
        return Stream.concat(header.matching(".*(feedback|retroalimentación|フィードバック).*").stream(), afterTimes)
                .filter(column ->
                        column > markColumn && column < header.titles().size())
                .findFirst()
                .orElse(-1);
    }

    /** A participant's number is for one assignment, so the e-mail address is taken where there is one. */
    @Override
    public String lastingId(List<String> ids) {
        return ids.get(ids.size() - 1);
    }

    @Override
    public boolean expectsComments() {
        return true;
    }

    @Override
    public boolean isDraft(CsvHeader header, int row) {
        return header.table().row(row).stream()
                .anyMatch(cell -> DRAFT.matcher(cell).lookingAt());
    }

    @Override
    public String id(String cell) {
        return cell.replaceFirst("^\\D+(?=\\d+$)", "");
    }

    @Override
    public String lock(CsvHeader header, int column, int row) {
        int changeable = header.find("Grade can be changed", "Bewertung kann geändert werden");
        return header.table()
                        .get(row, changeable >= 0 ? changeable : column + 2)
                        .matches("(?iu)no|nein|non|não|nee|нет|いいえ|否")
                ? "has a locked grade in the gradebook"
                : "";
    }

    @Override
    public Optional<LocalDateTime> handedInAt(CsvHeader header, int row) {
        String cell = header.table().get(row, header.find("Last modified (submission)"));
        return LmsDates.parse(
                cell.replaceFirst("^\\p{L}+, ", ""),
                "d MMMM uuuu, h:mm a",
                "d MMMM uuuu, H:mm",
                "MMMM d, uuuu, h:mm a");
    }

    @Override
    public String comment(String text) {
        return org.jsoup.nodes.Entities.escape(text);
    }
}
