package judge.marking.lms;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import judge.engine.files.HandedFile;
import judge.engine.model.LanguageId;
import judge.marking.work.Attribution;

/** No system at all: a folder or a file for each student, and a spreadsheet with an id and a mark. */
record PlainFolders(String name) implements Lms {
    static final Lms FOLDERS = new PlainFolders("a folder for each student");
    static final Lms FILES = new PlainFolders("a file for each student");

    private static final String EXTENSIONS = Stream.of(LanguageId.values())
            .map(language -> Pattern.quote(language.extension()))
            .collect(joining("|", "(?i)(", "|\\.tar)?\\.\\w+$"));

    /** What the names of all the folders at the top start with. */
    static String folderPrefix(List<HandedFile> files) {
        return files.stream()
                .map(HandedFile::path)
                .filter(path -> path.contains("/"))
                .map(path -> path.substring(0, path.indexOf('/')))
                .reduce(PlainFolders::commonPrefix)
                .orElse("");
    }

    static String commonPrefix(String first, String second) {
        int mismatch = Arrays.mismatch(first.toCharArray(), second.toCharArray());
        return mismatch < 0 ? first : first.substring(0, mismatch);
    }

    @Override
    public Function<HandedFile, Optional<Attribution>> reader(Context context) {
        String slugs = context.problems().stream()
                .map(problem -> problem.slug().replaceAll("\\W", "[-_ ]?"))
                .collect(joining("|"));
        return file -> {
            int slash = file.path().indexOf('/');
            if (slash >= 0) {
                String folder = file.path().substring(0, slash);
                return Attribution.of(folder, folder, file.path().substring(slash + 1), "");
            }
            // So that aquill_nim-game.java and "aquill (1).py.txt" are both aquill's.
            String id = file.path()
                    .replaceFirst(EXTENSIONS, "")
                    .replaceFirst(" \\(\\d+\\)$", "")
                    .replaceFirst("(?i)(?<=.)[-_. ](" + slugs + ")$", "");
            return Attribution.of(id, id, file.path(), "");
        };
    }

    @Override
    public Optional<Columns> columns(CsvHeader header) {
        List<Integer> ids =
                header.all("id", "student id", "username", "user", "login", "email", "email address", "student number");
        List<Integer> names = header.all("name", "full name", "student", "first name", "last name");
        List<Integer> marks = header.matching(".*(score|grade|mark|points).*");
        boolean isHeader =
                header.titles().stream().filter(title -> !title.isEmpty()).count() > 1
                        && !(ids.isEmpty() && names.isEmpty());
        return isHeader
                ? Optional.of(new Columns(ids.isEmpty() ? names.subList(0, 1) : ids, names, marks))
                : Optional.empty();
    }

    @Override
    public String maximum(CsvHeader header, int column, int row) {
        return header.extract(
                column,
                "(?:(?<![\\d/] ?)/|out of|max:?|\\((?! ?(?:19|20)\\d\\d)) ?(\\d+(?:[.,]\\d\\d?)?) ?(?:pts|points)?\\)?$");
    }

    @Override
    public int commentColumn(CsvHeader header, int markColumn) {
        return header.find("comment", "comments", "feedback");
    }
}
