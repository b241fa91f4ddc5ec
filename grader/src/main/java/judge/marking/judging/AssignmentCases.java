package judge.marking.judging;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.cases.CaseBuilder;
import judge.engine.files.Json;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.judging.Judge;
import judge.engine.judging.ProblemCode;
import judge.engine.judging.Reference;
import judge.engine.judging.WrongAnswers;
import judge.engine.model.Case;
import judge.engine.model.Refusal;
import judge.engine.model.Value;
import judge.engine.model.text.Digests;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.CheckerFiles;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.problem.Solutions;
import org.jspecify.annotations.Nullable;

/**
 * The cases that one problem of an assignment is marked on. They are made only when something is to be judged, since a
 * run of the generator would be most of a rerun's time.
 */
final class AssignmentCases {
    private final Judge judge;
    private final Problem problem;
    private final OptionalLong seed;
    private final String digest;
    private final int freshCount;
    private @Nullable List<Case> cases;

    /** What is kept of them. That it is there also shows that the problem's files are sound. */
    record Note(int formatVersion, int fresh) {}

    AssignmentCases(Judge judge, Problem problem, OptionalLong seed, Path kept) {
        this.judge = judge;
        this.problem = problem;
        this.seed = seed;
        this.digest = digestOf(problem, seed);
        Path note = kept.resolve(".cases-" + digest + ".json");
        this.freshCount = recall(note).orElseGet(() -> {
            List<Case> published = CaseFiles.load(problem);
            List<Case> all = withFresh(judge, problem, seed, published);
            cases = all;
            try {
                TextFiles.write(note, JsonText.of(new Note(1, all.size() - published.size())));
            } catch (Refusal notKept) {
                // They are made again next time.
            }
            return all.size() - published.size();
        });
    }

    private static OptionalInt recall(Path note) {
        try {
            return OptionalInt.of((int) Json.read(note).get("fresh").integer(0, Integer.MAX_VALUE));
        } catch (Refusal absentOrDamaged) {
            return OptionalInt.empty();
        }
    }

    /** Of all that a finding depends on: not the statement, the hints, or solutions that only show a point. */
    private static String digestOf(Problem problem, OptionalLong seed) {
        Path folder = problem.folder();
        List<Path> files = Stream.of(
                        Stream.of(folder.resolve(ProblemFile.NAME)),
                        CheckerFiles.in(folder).stream(),
                        Stream.of("Cases.java", "Game.java", WrongAnswers.FILE).map(folder::resolve),
                        Stream.of("cases", "inputs").flatMap(name -> TextFiles.list(folder.resolve(name)).stream()),
                        Solutions.sourcesOf(folder.resolve(Problem.INCLUDED)).stream(),
                        Solutions.sourcesOf(Solutions.Shelf.REFERENCE.in(folder)).stream())
                .flatMap(some -> some)
                .filter(Files::isRegularFile)
                .toList();
        return Digests.of(
                seed.toString(),
                files.stream()
                        .map(file -> TextFiles.name(file) + "\0" + contentOf(file))
                        .collect(joining("\0")));
    }

    /** How a file was saved does not count, unless it is too large to hold in memory beside its cases. */
    private static String contentOf(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            if (!CaseFiles.isLarge(file)) {
                return Digests.of(TextFiles.read(file));
            }
            StringBuilder digests = new StringBuilder();
            for (byte[] piece = in.readNBytes(1 << 20); piece.length > 0; piece = in.readNBytes(1 << 20)) {
                digests.append(Digests.of(piece));
            }
            return digests.toString();
        } catch (IOException e) {
            throw TextFiles.unreadable(file, e);
        }
    }

    String digest() {
        return digest;
    }

    int freshCount() {
        return freshCount;
    }

    synchronized List<Case> all() {
        if (cases == null) {
            cases = withFresh(judge, problem, seed, CaseFiles.load(problem));
        }
        return cases;
    }

    /** The published cases stay, since they are the ones proven strong. */
    static List<Case> withFresh(Judge judge, Problem problem, OptionalLong seed, List<Case> published) {
        if (seed.isEmpty() || !problem.hasGenerator()) {
            return published;
        }
        List<Case> all = new ArrayList<>(published);
        Set<List<Value>> known = published.stream().map(Case::arguments).collect(Collectors.toSet());
        try (ProblemCode code = judge.code(problem);
                Reference reference = judge.reference(problem)) {
            for (Case fresh : new CaseBuilder(problem, code, reference).cases(seed.getAsLong())) {
                if (!known.contains(fresh.arguments())) {
                    long before = all.stream()
                            .filter(one -> one.group().equals(fresh.group()))
                            .count();
                    all.add(new Case(fresh.group(), 1 + (int) before, fresh.arguments(), fresh.expected()));
                }
            }
        }
        return all;
    }
}
