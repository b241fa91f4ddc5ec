package judge.library.build;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import judge.engine.files.TextFiles;
import judge.engine.judging.Judge;
import judge.engine.language.Outcome;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import judge.engine.model.Verdict;
import judge.engine.problem.Problem;
import judge.engine.problem.Solutions;
import judge.library.facts.Additions;
import judge.library.imports.LibraryFolder;
import judge.library.imports.StatedTest;

/** The solutions that a build asks. The first finds the inputs, the second is in another language, and a few more check the small ones. */
final class Panel implements AutoCloseable {
    private static final int MOST = 4;
    private static final long SMALL = 2000;

    // How many of its time limits each may use in all. Slow solutions would otherwise make a build take minutes.
    static final double FIRSTS_SHARE = 3.5;
    private static final double SECONDS_SHARE = 1.3;
    private static final double OTHERS_SHARE = 0.2;

    private final List<Witness> witnesses = new ArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Future<?>> running = new ArrayList<>();

    /** {@code probes} are tests that any solution should run on. {@code notes} is told of each that cannot be asked. */
    Panel(Judge judge, Problem problem, List<StatedTest> probes, Consumer<String> notes) {
        List<Path> waiting = new ArrayList<>();
        for (Path file : candidates(problem)) {
            LanguageId language = LanguageId.ofFileName(TextFiles.name(file)).orElseThrow();
            if (judge.objectionToCodeOf(problem, language).isPresent()) {
                notes.accept("The " + language.title() + " solution is left out: it needs a sandbox, or your consent.");
            } else {
                waiting.add(file);
            }
        }
        try {
            seat(
                    waiting,
                    file -> () -> {
                        Witness witness = new Witness(judge, problem, file);
                        probes.forEach(witness::run);
                        return witness;
                    },
                    probes,
                    notes);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** The clone's first approach before a suite's solution, and that before the further approaches. Additions replace the clone's. */
    private static List<Path> candidates(Problem problem) {
        List<Path> all = Solutions.sourcesOf(problem.folder().resolve(LibraryFolder.SOURCES));
        boolean areReplaced = all.stream().anyMatch(file -> approach(file).equals(Additions.SOLUTION));
        return all.stream()
                .filter(file -> !areReplaced || !approach(file).startsWith("doocs"))
                .sorted(Comparator.comparing(
                                (Path file) -> approach(file).equals("solution") ? "doocs-1z" : approach(file))
                        .thenComparing(Panel::languageOf))
                .toList();
    }

    private static LanguageId languageOf(Path file) {
        return LanguageId.ofFileName(TextFiles.name(file)).orElseThrow();
    }

    /** Opens two at once, and others in place of those that fail. */
    private void seat(
            List<Path> waiting,
            Function<Path, Callable<Witness>> opening,
            List<StatedTest> probes,
            Consumer<String> notes) {
        for (List<Path> next = wanted(waiting); !next.isEmpty(); next = wanted(waiting)) {
            waiting.removeAll(next);
            List<Future<Witness>> opened = next.stream()
                    .map(file -> threads.submit(opening.apply(file)))
                    .toList();
            for (int i = 0; i < opened.size(); i++) {
                try {
                    Witness witness = result(opened.get(i));
                    witnesses.add(witness);
                    Optional<Outcome> failure = probes.stream()
                            .filter(probe -> witness.run(probe).verdict() == Verdict.CE
                                    || (probe.name().equals(LibraryBuild.EXAMPLE)
                                            && !witness.run(probe).hasAnswer()))
                            .map(witness::run)
                            .findFirst();
                    if (failure.isPresent()) {
                        witnesses.remove(witness);
                        witness.close();
                        throw new Refusal(failure.get().message());
                    }
                } catch (Refusal unusable) {
                    notes.accept("The " + languageOf(next.get(i)).title() + " solution is left out: "
                            + unusable.getMessage());
                }
            }
        }
    }

    /** One in each of the first two languages that there are, and then one of each further approach. */
    private List<Path> wanted(List<Path> waiting) {
        Set<LanguageId> spoken = witnesses.stream().map(Witness::language).collect(Collectors.toSet());
        if (spoken.size() < 2) {
            List<Path> firsts = waiting.stream()
                    .map(Panel::languageOf)
                    .filter(language -> !spoken.contains(language))
                    .distinct()
                    .sorted()
                    .limit(2L - spoken.size())
                    .map(language -> waiting.stream()
                            .filter(file -> languageOf(file) == language)
                            .findFirst()
                            .orElseThrow())
                    .toList();
            if (!firsts.isEmpty()) {
                return firsts;
            }
        }
        if (witnesses.size() == 2) {
            witnesses.sort(Comparator.comparing(Witness::language));
        }
        Set<String> approaches = witnesses.stream()
                .map(witness -> approach(witness.file()))
                .collect(Collectors.toCollection(HashSet::new));
        return waiting.stream()
                .filter(file -> spoken.contains(languageOf(file)))
                .sorted(Comparator.comparing((Path file) -> approach(file).startsWith("doocs"))
                        .thenComparing(Panel::approach)
                        .thenComparing(
                                file -> -languageOf(file).descriptor().pace().usualSeconds()))
                .filter(file -> approaches.add(approach(file)))
                .limit((long) MOST - witnesses.size())
                .toList();
    }

    private static String approach(Path file) {
        return TextFiles.name(file).replaceFirst("\\..*", "").toLowerCase(Locale.ROOT);
    }

    List<Witness> witnesses() {
        return witnesses;
    }

    boolean hasTwoLanguages() {
        return witnesses.stream().map(Witness::language).distinct().count() > 1;
    }

    /**
     * Has all but the first begin on some tests, with a part of their time. A further approach in the second's language takes its
     * place if that has been much slower.
     */
    void startOthers(List<StatedTest> tests, double part) {
        await();
        for (int place = 2; place < witnesses.size() && witnesses.get(1).hasSpent(SECONDS_SHARE / 3); place++) {
            if (witnesses.get(place).language() == witnesses.get(1).language()
                    && !witnesses.get(place).hasSpent(OTHERS_SHARE / 2)) {
                Collections.swap(witnesses, 1, place);
            }
        }
        for (int place = 1; place < witnesses.size(); place++) {
            Witness witness = witnesses.get(place);
            List<StatedTest> own = place == 1
                    ? tests
                    : tests.stream().filter(test -> test.size() <= SMALL).toList();
            double limits = place == 1 ? part * SECONDS_SHARE : OTHERS_SHARE;
            running.add(threads.submit(() -> witness.run(own, limits)));
        }
    }

    void await() {
        running.forEach(Panel::result);
        running.clear();
    }

    private static <T> T result(Future<T> work) {
        try {
            return work.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause
                    ? cause
                    : new JudgeFault("A solution could not be run", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new JudgeFault("The build was interrupted", e);
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
        witnesses.forEach(Witness::close);
    }
}
