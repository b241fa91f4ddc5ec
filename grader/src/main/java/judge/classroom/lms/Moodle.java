package judge.classroom.lms;

import io.javalin.http.Context;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.model.Refusal;

/** Moodle: {@code Name_participant_assignsubmission_file}, as a folder or as a prefix, and the offline grading worksheet. */
final class Moodle implements Lms {
    private static final Pattern FILE = Pattern.compile("(?s)(([^_/]*)_(\\d*)_?assignsubmission_[a-z]+(?:_?/|_))(.*)");
    private static final String[] GRADE = {"Grade", "Bewertung", "Note", "Calificación", "Valutazione", "Cijfer"};

    @Override
    public String name() {
        return "Moodle";
    }

    @Override
    public Function<HandedFile, Optional<Claim>> reader(Context context) {
        return file -> {
            Matcher path = FILE.matcher(file.path());
            return path.matches()
                    ? Claim.of(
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
    public String feedbackPath(Claim claim) {
        return claim.prefix().replace("assignsubmission_onlinetext", "assignsubmission_file") + "feedback.txt";
    }

    @Override
    public String advice() {
        return "In Moodle, upload gradebook.csv as the grading worksheet first, ticking the box that allows updating more recent records. Then upload feedback.zip as multiple feedback files.";
    }

    /** The titles are translated, so the worksheet is known by its identifiers: a word, then a number. */
    @Override
    public Optional<Columns> columns(Header header) {
        Table table = header.table();
        boolean identifiers = header.row() + 1 < table.size()
                && table.get(header.row() + 1, 0).matches("\\p{L}[\\p{L}/ :*_]{4,}\\d+|\\p{IsHan}+ ?\\d+");
        if (!header.has("Identifier") && !(identifiers && header.titles().size() >= 7)) {
            return Optional.empty();
        }
        List<Integer> names = header.all("Full name", "Vollständiger Name", "Nom complet", "Nombre completo");
        return Optional.of(new Columns(List.of(Math.max(0, header.find("Identifier"))), names, header.all(GRADE)));
    }

    @Override
    public String maximum(Header header, int column, int row) {
        if (header.has("Scale")) {
            throw new Refusal(
                    "This Moodle assignment is graded on a scale, and the judge gives points. Set its grade type to points, and export the worksheet again.");
        }
        int stated = header.find("Maximum Grade", "Bestwertung");
        return header.table().get(row, stated >= 0 ? stated : column + 1);
    }

    @Override
    public int commentColumn(Header header, int markColumn) {
        return header.matching(".*(feedback|retroalimentación).*").stream()
                .filter(column -> column > markColumn)
                .findFirst()
                .orElse(-1);
    }

    @Override
    public String id(String cell) {
        return cell.replaceFirst("^\\D+(?=\\d+$)", "");
    }

    @Override
    public String lock(Header header, int column, int row) {
        return header.table()
                        .get(row, header.find("Grade can be changed", "Bewertung kann geändert werden"))
                        .matches("(?i)no|nein")
                ? "has a locked grade in the gradebook"
                : "";
    }

    @Override
    public Optional<LocalDateTime> handedInAt(Header header, int row) {
        return Times.parse(
                header.table()
                        .get(row, header.find("Last modified (submission)"))
                        .replaceFirst("^\\p{L}+, ", ""),
                "d MMMM uuuu, h:mm a",
                "d MMMM uuuu, H:mm",
                "MMMM d, uuuu, h:mm a");
    }

    @Override
    public String comment(String text) {
        return org.jsoup.nodes.Entities.escape(text);
    }
}
