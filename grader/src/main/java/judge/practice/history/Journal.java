package judge.practice.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import judge.engine.files.Json;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.judging.Judgement;
import judge.engine.language.Entry;
import judge.engine.model.LanguageId;
import judge.engine.model.Points;
import judge.engine.model.Refusal;
import judge.engine.model.Source;
import judge.engine.model.Verdict;
import judge.engine.sandbox.Disk;
import judge.engine.sandbox.PrivateFiles;
import judge.platform.cli.Help;
import org.jspecify.annotations.Nullable;

/**
 * The owner's history: a file that is only ever added to, one JSON object a line. Each record is a single write in append mode,
 * so two runs cannot mix theirs, and starts on a new line, so one that a kill cut short spoils no other.
 */
public final class Journal implements History {
    private static final String SUBMISSION = "submission";
    private static final String SOLVE = "contestSolve";
    private static final String HINT = "hint";
    private static final String HELP = "help";
    /** In version 1 a score was a whole number of at most 100. */
    private static final int FORMAT_VERSION = 2;

    private final Path file;
    private final AppendedLines lines;
    // What has been read so far. The sources stay on the disk.
    private final List<Entry> entries = new ArrayList<>();
    private final List<Long> offsets = new ArrayList<>();
    private final Set<String> contestSolves = new HashSet<>();
    private final List<String> hints = new ArrayList<>();
    private final List<Help> helps = new ArrayList<>();

    record SubmissionLine(
            int formatVersion,
            String kind,
            long epochMillis,
            String problem,
            @Nullable LanguageId language,
            String file,
            Verdict verdict,
            Points score,
            Points maxScore,
            String message,
            String source) {}

    /** A hint that was read, or a problem that was solved in a contest. */
    record ProblemLine(int formatVersion, String kind, String problem) {}

    record HelpLine(int formatVersion, String kind, long epochMillis, String problem) {}

    public Journal(Path home) {
        this.file = home.resolve("journal.jsonl");
        this.lines = new AppendedLines(file);
    }

    public void addSubmission(Instant time, Judgement judgement, byte[] source) {
        Source read = judgement.request().source();
        Entry entry = new Entry(
                0,
                0,
                time,
                judgement.problem().slug(),
                read.language(),
                read.fileName(),
                judgement.verdict(),
                judgement.score(),
                judgement.problem().maxScore());
        add(new Whole(entry, source, judgement.message()));
    }

    /** The entry's own number is not kept: it gets the next. */
    public void add(Whole whole) {
        Entry entry = whole.entry();
        append(new SubmissionLine(
                FORMAT_VERSION,
                SUBMISSION,
                entry.time().toEpochMilli(),
                entry.problem(),
                entry.language(),
                entry.file(),
                entry.verdict(),
                entry.score(),
                entry.maxScore(),
                whole.message(),
                Base64.getEncoder().encodeToString(whole.source())));
    }

    public void addHint(String problem) {
        append(new ProblemLine(FORMAT_VERSION, HINT, problem));
    }

    public void addHelp(Help help) {
        append(new HelpLine(FORMAT_VERSION, HELP, help.time().toEpochMilli(), help.problem()));
    }

    public void addContestSolve(String problem) {
        append(new ProblemLine(FORMAT_VERSION, SOLVE, problem));
    }

    private void append(Record record) {
        try {
            if (!Files.exists(file)) {
                PrivateFiles.open(file).close();
                Disk.sync(requireNonNull(file.toAbsolutePath().getParent()));
            }
            try (FileOutputStream out = new FileOutputStream(file.toFile(), true)) {
                out.write(("\n" + JsonText.of(record) + "\n").getBytes(UTF_8));
            }
            Disk.sync(file);
        } catch (IOException e) {
            throw unusable(e);
        }
    }

    @Override
    public synchronized List<Entry> entries() {
        catchUp();
        return List.copyOf(entries);
    }

    @Override
    public synchronized Whole whole(Entry entry) {
        catchUp();
        try {
            Json json = lines.at(offsets.get(entry.number() - 1));
            return new Whole(
                    entry,
                    Base64.getDecoder().decode(json.get("source").text()),
                    json.has("message") ? json.get("message").text() : "");
        } catch (IOException e) {
            throw unusable(e);
        }
    }

    @Override
    public synchronized Set<String> contestSolves() {
        catchUp();
        return Set.copyOf(contestSolves);
    }

    @Override
    public synchronized List<Help> helps() {
        catchUp();
        return List.copyOf(helps);
    }

    public synchronized int hintsSeen(String problem) {
        catchUp();
        return Collections.frequency(hints, problem);
    }

    private void catchUp() {
        try {
            lines.readNew(
                    () -> List.of(entries, offsets, contestSolves, hints, helps).forEach(Collection::clear),
                    this::take);
        } catch (IOException e) {
            throw unusable(e);
        }
    }

    private void take(Json json, long offset) {
        String problem = json.get("problem").text();
        switch (json.get("kind").text()) {
            case SUBMISSION -> {
                entries.add(new Entry(
                        entries.size() + 1,
                        entries.size() + 1,
                        Instant.ofEpochMilli(json.get("epochMillis").integer(0, Long.MAX_VALUE)),
                        problem,
                        LanguageId.named(json.get("language").text()).orElse(null),
                        json.get("file").text(),
                        // One that this judge does not know counts against nobody.
                        Verdict.named(json.get("verdict").text()).orElse(Verdict.JE),
                        Points.of(json.get("score").real()),
                        Points.of(json.get("maxScore").real())));
                offsets.add(offset);
            }
            case SOLVE -> contestSolves.add(problem);
            case HINT -> hints.add(problem);
            case HELP ->
                helps.add(new Help(
                        problem, Instant.ofEpochMilli(json.get("epochMillis").integer(0, Long.MAX_VALUE))));
            default -> {}
        }
    }

    private Refusal unusable(IOException failure) {
        return new Refusal(
                "The history in " + file + " cannot be used (" + TextFiles.reason(failure)
                        + "). Set JUDGE_HOME to a folder that you can write to.",
                failure);
    }
}
