package judge.marking.lms;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import judge.engine.files.HandedFile;
import judge.engine.files.TextFiles;
import judge.engine.model.Source;
import judge.marking.work.Attribution;

/** Blackboard Learn: a flat zip of {@code Title_user_attempt_time_original}, each attempt with a receipt. */
final class Blackboard implements Lms {
    private static final Pattern FILE = Pattern.compile("(?s)(([^/]+)_attempt_(\\d{4}(?:-\\d\\d){5}))(?:\\.txt|_(.+))");
    private static final Pattern NAME = Pattern.compile("(?m)^Name: *(.*) \\((.+)\\) *$");
    private static final Pattern TYPED = Pattern.compile("(?ms)^Submission Field:\\n?(.*?)(^Comments:|^Files:|\\z)");
    private static final Pattern RENAMED = Pattern.compile("Original filename: *(.+)\\n\\s*Filename: *(.+)");

    @Override
    public String name() {
        return "Blackboard";
    }

    @Override
    public Function<HandedFile, Optional<Attribution>> reader(Context context) {
        Map<String, MatchResult> signers = new HashMap<>();
        Map<String, String> originals = new HashMap<>();
        Set<String> owners = new TreeSet<>();
        for (HandedFile file : context.files()) {
            Matcher path = FILE.matcher(file.path());
            if (path.matches()) {
                owners.add(path.group(2));
                String receipt = path.group(4) == null ? receipt(file) : "";
                NAME.matcher(receipt)
                        .results()
                        .findFirst()
                        .filter(name -> path.group(2).endsWith("_" + name.group(2)))
                        .ifPresent(name -> signers.put(path.group(2), name));
                RENAMED.matcher(receipt)
                        .results()
                        .forEach(pair -> originals.put(
                                pair.group(2).strip(), pair.group(1).strip()));
            }
        }
        String shared = owners.stream().reduce(PlainFolders::commonPrefix).orElse("");
        return file -> {
            Matcher path = FILE.matcher(file.path());
            if (!path.matches()) {
                return Optional.empty();
            }
            MatchResult signer = signers.get(path.group(2));
            String id = signer != null
                    ? signer.group(2)
                    : userIn(path.group(2), shared.lastIndexOf('_') + 1, context.rosterIds());
            String original =
                    path.group(4) == null ? typedName(typed(file)) : originals.getOrDefault(file.path(), path.group(4));
            Optional<LocalDateTime> time = LmsDates.parse(path.group(3), "uuuu-MM-dd-HH-mm-ss");
            return Optional.of(
                    new Attribution(id, signer != null ? signer.group(1) : id, original, path.group(1), time, false));
        };
    }

    @Override
    public HandedFile unwrapped(HandedFile file) {
        Matcher path = FILE.matcher(file.path());
        return path.matches() && path.group(4) == null
                ? new HandedFile(
                        file.path(),
                        "",
                        () -> new ByteArrayInputStream(typed(file).getBytes(UTF_8)))
                : file;
    }

    /** What the student typed into the form. The sentence that stands for nothing has no bracket, and all code has. */
    private static String typed(HandedFile receipt) {
        return TYPED.matcher(receipt(receipt))
                .results()
                .map(match -> match.group(1))
                .filter(text -> text.contains("("))
                .findFirst()
                .orElse("");
    }

    private static String typedName(String typed) {
        return typed.isEmpty() ? "" : typed.matches("(?s).*(</\\w+>|<br).*") ? "text.html" : "text.txt";
    }

    private static String receipt(HandedFile file) {
        try {
            return TextFiles.decode(file.bytes(2 * Source.LARGEST));
        } catch (IOException unreadable) {
            return "";
        }
    }

    /** Titles and usernames may both hold underscores. The roster tells them apart, or else the title that all share. */
    private static String userIn(String owner, int titleLength, Set<String> roster) {
        return IntStream.rangeClosed(1, titleLength)
                .filter(at -> owner.charAt(at - 1) == '_')
                .mapToObj(owner::substring)
                .filter(user -> roster.contains(user.toLowerCase(Locale.ROOT)))
                .findFirst()
                .orElse(owner.substring(titleLength));
    }

    @Override
    public String feedbackPath(Attribution attribution) {
        return attribution.prefix() + "_feedback.txt";
    }

    @Override
    public String advice() {
        return "In Blackboard, upload gradebook-column.csv under Work Offline. It takes no files back in bulk, so feedback.zip is for handing out.";
    }

    @Override
    public Optional<Columns> columns(CsvHeader header) {
        List<Integer> marks = header.matching("(?!(weighted )?total \\[).*\\| ?\\d+");
        return header.has("Username") && !header.matching(".*\\| ?\\d+").isEmpty()
                ? Optional.of(
                        new Columns(header.all("Username", "Student ID"), header.all("First Name", "Last Name"), marks))
                : Optional.empty();
    }

    @Override
    public String maximum(CsvHeader header, int column, int row) {
        return header.extract(column, "Total Pts: (?:up to )?(\\d[\\d.,]*)").replaceAll(",(?=\\d{3}\\b)", "");
    }

    /** A mark's notes and feedback follow it, up to the next column that has an id. */
    @Override
    public List<Integer> columnsToImport(CsvHeader header, int markColumn) {
        List<Integer> numbered = header.matching(".*\\| ?\\d+");
        return IntStream.concat(
                        IntStream.rangeClosed(0, numbered.get(0) - 1),
                        IntStream.range(markColumn, header.titles().size())
                                .takeWhile(column -> column == markColumn || !numbered.contains(column)))
                .boxed()
                .toList();
    }

    @Override
    public int commentColumn(CsvHeader header, int markColumn) {
        return header.matching("Feedback to Learner|.*\\| ?\\d+").stream()
                .filter(column -> column > markColumn)
                .findFirst()
                .filter(column -> header.table().get(header.row(), column).equalsIgnoreCase("Feedback to Learner"))
                .orElse(-1);
    }
}
