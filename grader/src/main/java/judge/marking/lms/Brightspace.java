package judge.marking.lms;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.engine.files.HandedFile;
import judge.marking.work.Attribution;

/** Brightspace: {@code ids - Name - time}, a folder for each time that a student handed something in. */
final class Brightspace implements Lms {
    private static final Pattern FILE = Pattern.compile(
            "(?s)((\\d+)-\\d+ - (?:\\S*\\d\\S* - )?([^/]+?) - ([^/]*?\\d{4},? \\d{1,2}[:_]?\\d\\d(?:\\h?[AP]M)?)(?:/| - ))(.*)");

    @Override
    public String name() {
        return "Brightspace";
    }

    @Override
    public boolean namesStudentsFolders() {
        return true;
    }

    @Override
    public Function<HandedFile, Optional<Attribution>> reader(Context context) {
        return file -> {
            Matcher path = FILE.matcher(file.path());
            return !path.matches()
                    ? Optional.empty()
                    : Optional.of(new Attribution(
                            path.group(2),
                            path.group(3),
                            path.group(5),
                            path.group(1),
                            LmsDates.parse(
                                    path.group(4)
                                            .replace(",", "")
                                            .replaceFirst(" (\\d{1,2})[:_]?(\\d\\d)(?=\\h?[AP]M$|$)", " $1:$2"),
                                    "MMM d uuuu h:mm a",
                                    "MMMM d uuuu h:mm a",
                                    "d MMM uuuu h:mm a",
                                    "MMM d uuuu H:mm",
                                    "d MMMM uuuu H:mm"),
                            false));
        };
    }

    @Override
    public boolean hasIds() {
        return false;
    }

    @Override
    public String feedbackPath(Attribution attribution) {
        return attribution.prefix() + "feedback.txt";
    }

    @Override
    public String advice() {
        return "In Brightspace, import gradebook-column.csv under Grades, and give feedback.zip to Add Feedback Files.";
    }

    @Override
    public Optional<Columns> columns(CsvHeader header) {
        return header.has("End-of-Line Indicator")
                ? Optional.of(new Columns(
                        header.all("OrgDefinedId", "Username"),
                        header.all("First Name", "Last Name"),
                        header.matching(".*Points Grade.*")))
                : Optional.empty();
    }

    @Override
    public String maximum(CsvHeader header, int column, int row) {
        return header.extract(column, "MaxPoints:(\\d+(?:[.,]\\d+)?)");
    }

    @Override
    public List<Integer> columnsToImport(CsvHeader header, int markColumn) {
        List<Integer> columns = new ArrayList<>(header.all("OrgDefinedId", "Username", "End-of-Line Indicator"));
        columns.add(markColumn);
        return columns;
    }

    @Override
    public String id(String cell) {
        return cell.replaceFirst("^#", "");
    }
}
