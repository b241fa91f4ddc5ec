package judge.practice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import judge.judging.Judgement;
import judge.model.Points;
import judge.model.Refusal;
import judge.model.Source;
import judge.model.Verdict;
import judge.problem.Json;
import judge.problem.JsonText;
import judge.sandbox.Disk;
import judge.sandbox.PrivateFiles;

/**
 * The learner's history: a file that is only ever added to, one JSON object a line. Each record is a single write in
 * append mode, so two runs cannot mix theirs, and starts on a new line, so one that a kill cut short spoils no other.
 */
public final class Journal {
    static final String SUBMISSION = "submission";
    static final String SOLVE = "contestSolve";
    /** In version 1 a score was a whole number of at most 100. */
    private static final int FORMAT_VERSION = 2;

    private final Path file;

    /** A past submission. Its number is its place in the history, from 1. */
    public record Attempt(
            int number,
            Instant time,
            String problem,
            String language,
            String fileName,
            String verdict,
            Points score,
            Points maxScore,
            String encodedSource) {
        /** One that this judge does not know counts against nobody. */
        public Verdict outcome() {
            return Verdict.named(verdict).orElse(Verdict.JE);
        }

        Attempt withoutSource() {
            return new Attempt(number, time, problem, language, fileName, verdict, score, maxScore, "");
        }

        /** The bytes that were handed in. */
        public byte[] source() {
            return Base64.getDecoder().decode(encodedSource);
        }
    }

    record SubmissionLine(
            int formatVersion,
            String kind,
            long epochMillis,
            String problem,
            String language,
            String file,
            String verdict,
            Points score,
            Points maxScore,
            String message,
            String source) {}

    /** A hint that was read, or a problem that was solved in a contest. */
    record ProblemLine(int formatVersion, String kind, String problem) {}

    public Journal(Path home) {
        this.file = home.resolve("journal.jsonl");
    }

    public Path file() {
        return file;
    }

    public void addSubmission(Instant time, Judgement judgement, byte[] source) throws IOException {
        Source read = judgement.assignment().source();
        addSubmission(
                new Attempt(
                        0,
                        time,
                        judgement.problem().slug(),
                        read.language().code(),
                        read.fileName(),
                        judgement.verdict().name(),
                        judgement.score(),
                        judgement.problem().maxScore(),
                        Base64.getEncoder().encodeToString(source)),
                judgement.message());
    }

    /** The attempt's own number is not kept: it gets the next. */
    public void addSubmission(Attempt attempt, String message) throws IOException {
        append(new SubmissionLine(
                FORMAT_VERSION,
                SUBMISSION,
                attempt.time().toEpochMilli(),
                attempt.problem(),
                attempt.language(),
                attempt.fileName(),
                attempt.verdict(),
                attempt.score(),
                attempt.maxScore(),
                message,
                attempt.encodedSource()));
    }

    public void addHint(String problem) throws IOException {
        append(new ProblemLine(FORMAT_VERSION, "hint", problem));
    }

    public void addContestSolve(String problem) throws IOException {
        append(new ProblemLine(FORMAT_VERSION, SOLVE, problem));
    }

    public Set<String> contestSolves() throws IOException {
        Set<String> solved = new HashSet<>();
        read(SOLVE, json -> solved.add(json.get("problem").text()));
        return solved;
    }

    private void append(Record record) throws IOException {
        if (!Files.exists(file)) {
            PrivateFiles.open(file).close();
            Disk.sync(requireNonNull(file.toAbsolutePath().getParent()));
        }
        try (FileOutputStream out = new FileOutputStream(file.toFile(), true)) {
            out.write(("\n" + JsonText.of(record) + "\n").getBytes(UTF_8));
        }
        Disk.sync(file);
    }

    public List<Attempt> attempts() throws IOException {
        List<Attempt> attempts = new ArrayList<>();
        read(SUBMISSION, json -> attempts.add(attempt(attempts.size() + 1, json)));
        return attempts;
    }

    static Attempt attempt(int number, Json json) {
        return new Attempt(
                number,
                Instant.ofEpochMilli(json.get("epochMillis").integer(0, Long.MAX_VALUE)),
                json.get("problem").text(),
                json.get("language").text(),
                json.get("file").text(),
                json.get("verdict").text(),
                Points.of(json.get("score").real()),
                Points.of(json.get("maxScore").real()),
                json.get("source").text());
    }

    public int hintsSeen(String problem) throws IOException {
        List<String> seen = new ArrayList<>();
        read("hint", json -> seen.add(json.get("problem").text()));
        return Collections.frequency(seen, problem);
    }

    private void read(String kind, Consumer<Json> reader) throws IOException {
        if (!Files.exists(file)) {
            return;
        }
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                try {
                    Json json = line.contains(kind) ? Json.parse(line, "") : null;
                    if (json != null && json.get("kind").text().equals(kind)) {
                        reader.accept(json);
                    }
                } catch (Refusal cutShort) {
                    // What a kill or a full disk left of a record.
                }
            }
        }
    }
}
