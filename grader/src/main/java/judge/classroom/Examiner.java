package judge.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import judge.authoring.CaseBuilder;
import judge.judging.CaseResult;
import judge.judging.Judge;
import judge.judging.Judgement;
import judge.judging.ProblemCode;
import judge.judging.Reference;
import judge.judging.Trial;
import judge.model.Case;
import judge.model.JudgeFault;
import judge.model.LanguageId;
import judge.model.Notation;
import judge.model.Refusal;
import judge.model.Source;
import judge.model.Value;
import judge.model.Verdict;
import judge.practice.CounterexampleSearch;
import judge.problem.CaseFiles;
import judge.problem.Problem;
import judge.problem.ProblemFile;
import judge.problem.TextFiles;

/** Judges sources for one assignment, from any number of threads, and keeps each finding so that none is made twice. */
public final class Examiner implements AutoCloseable {
    /** Raise it when a change to the judge makes kept findings wrong. */
    private static final int FINDINGS_VERSION = 1;

    private static final long SEARCH_NANOS = 3_000_000_000L;

    private final Judge judge;
    private final Homework homework;
    private final Path kept;
    private final String unsafeReason;
    private final ObjectMapper json = new ObjectMapper();
    private final Map<String, List<Case>> cases = new HashMap<>();
    private final Map<String, String> digests = new HashMap<>();
    private final Map<String, Queue<Aides>> idleAides = new HashMap<>();
    private final Map<String, Finding> found = new ConcurrentHashMap<>();
    private final Map<String, Object> locks = new ConcurrentHashMap<>();
    private final AtomicInteger judged = new AtomicInteger();

    private record Aides(Reference reference, ProblemCode code) {}

    /** {@code unsafeReason} says why Python and C++ must not be run; empty if they may be. */
    public Examiner(Judge judge, Homework homework, Path kept, String unsafeReason) {
        this.judge = judge;
        this.homework = homework;
        this.kept = kept;
        this.unsafeReason = unsafeReason;
        for (Problem problem : homework.problems()) {
            List<Case> all = withFresh(problem, CaseFiles.load(problem));
            cases.put(problem.slug(), all);
            idleAides.put(problem.slug(), new ConcurrentLinkedQueue<>());
            digests.put(
                    problem.slug(),
                    digest(
                            problem.read(ProblemFile.NAME),
                            problem.has("Checker.java") ? problem.read("Checker.java") : "",
                            CaseFiles.format(problem.signature(), all),
                            all.stream().map(Case::group).collect(joining(","))));
        }
    }

    /** The published cases stay, since they are the ones proven strong. */
    private List<Case> withFresh(Problem problem, List<Case> published) {
        if (homework.seed().isEmpty() || !problem.hasGenerator()) {
            return published;
        }
        List<Case> all = new ArrayList<>(published);
        Set<List<Value>> known = published.stream().map(Case::arguments).collect(Collectors.toSet());
        try (ProblemCode code = judge.code(problem);
                Reference reference = judge.reference(problem)) {
            for (Case fresh : new CaseBuilder(problem, code, reference)
                    .cases(homework.seed().getAsLong())) {
                if (!known.contains(fresh.arguments())) {
                    all.add(new Case(
                            fresh.group(),
                            1
                                    + (int) all.stream()
                                            .filter(one -> one.group().equals(fresh.group()))
                                            .count(),
                            fresh.arguments(),
                            fresh.expected()));
                }
            }
        }
        return all;
    }

    /** How many sources were judged in this run, as opposed to remembered. */
    public int judgedCount() {
        return judged.get();
    }

    /** Whatever goes wrong becomes this source's JE, and stops nobody else. */
    Finding examine(Problem problem, Source source) {
        if (source.language() != LanguageId.JAVA && !unsafeReason.isEmpty()) {
            return Finding.unjudged(unsafeReason);
        }
        try {
            String key = digest(
                    "" + FINDINGS_VERSION,
                    requireNonNull(digests.get(problem.slug())),
                    judge.language(source.language()).toolchain(),
                    judge.limits(problem, source.language()).toString(),
                    source.fileName(),
                    source.text());
            // The same source gets the same finding, whoever handed it in.
            synchronized (locks.computeIfAbsent(key, unused -> new Object())) {
                Finding finding = Optional.ofNullable(found.get(key))
                        .or(() -> recall(key))
                        .orElseGet(() -> remember(key, judge(problem, source)));
                found.put(key, finding);
                return finding;
            }
        } catch (RuntimeException e) {
            return Finding.unjudged(
                    e instanceof Refusal || e instanceof JudgeFault ? String.valueOf(e.getMessage()) : e.toString());
        }
    }

    private Optional<Finding> recall(String key) {
        try {
            return Optional.ofNullable(
                    json.readValue(kept.resolve(key + ".json").toFile(), Finding.class));
        } catch (IOException absentOrDamaged) {
            return Optional.empty();
        }
    }

    private Finding remember(String key, Finding finding) {
        try {
            if (finding.verdict() != Verdict.JE) {
                TextFiles.write(kept.resolve(key + ".json"), json.writeValueAsBytes(finding));
            }
        } catch (JsonProcessingException | Refusal notKept) {
            // It is judged again next time, and writing the outputs reports a folder that cannot be written to.
        }
        return finding;
    }

    private Finding judge(Problem problem, Source source) {
        judged.incrementAndGet();
        List<Case> all = requireNonNull(cases.get(problem.slug()));
        try (Trial trial = judge.open(problem, source, "")) {
            Judgement judgement = trial.judge(all, Trial.Extent.EACH_GROUP_TO_FIRST_FAILURE, result -> {});
            return Finding.of(
                    judgement,
                    CounterexampleSearch.isWrong(judgement.verdict()) ? counterexample(trial, judgement, all) : "");
        }
    }

    private String counterexample(Trial trial, Judgement judgement, List<Case> all) {
        Problem problem = judgement.problem();
        Queue<Aides> idle = requireNonNull(idleAides.get(problem.slug()));
        Aides aides = idle.poll();
        try {
            aides = aides != null ? aides : new Aides(judge.reference(problem), judge.code(problem));
            long deadline = System.nanoTime() + SEARCH_NANOS;
            CaseResult result = new CounterexampleSearch(
                            trial, aides.reference(), aides.code(), () -> deadline - System.nanoTime())
                    .find(judgement, all)
                    .result();
            return (problem.isProgram()
                            ? "On the input "
                                    + Notation.brief(
                                            result.testCase().arguments().get(0)) + ": "
                            : "")
                    + result.message();
        } catch (Refusal | JudgeFault costsOnlyTheExample) {
            return "";
        } finally {
            if (aides != null) {
                idle.add(aides);
            }
        }
    }

    private static String digest(String... parts) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256")
                            .digest(String.join("\0", parts).getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new JudgeFault("This Java has no SHA-256", e);
        }
    }

    @Override
    public void close() {
        idleAides.values().stream().flatMap(Queue::stream).forEach(aides -> {
            aides.reference().close();
            aides.code().close();
        });
    }
}
