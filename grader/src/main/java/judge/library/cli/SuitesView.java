package judge.library.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import judge.authoring.cli.ProblemPlaces;
import judge.engine.judging.Judge;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.problem.Solutions;
import judge.library.suites.SuiteBuild;
import judge.library.suites.SuiteImport;
import judge.platform.cli.Exit;
import judge.platform.cli.ImportConsent;
import judge.platform.cli.Invocation;
import judge.platform.cli.ProgressBar;
import judge.platform.cli.Services;
import judge.platform.cli.Terminal;
import org.jspecify.annotations.Nullable;

/** Imports and builds openleetcode's suites, with a line of progress. */
public record SuitesView(Invocation io, Services services) {
    /** A lone suite is built at once, so that its disagreements show. */
    int importAll(List<Path> suites, Path into, @Nullable String slug, boolean build, ImportConsent consent) {
        if (slug != null && suites.size() > 1) {
            throw new Refusal(
                    "--slug names one problem, but there are " + Notation.count(suites.size(), "suite") + ".");
        }
        List<SuiteImport.Result> results = new SuiteImport(services.catalog(), into)
                .run(suites, slug, done -> io.err().status(ProgressBar.bar(done, suites.size()) + " suites read"));
        io.err().status("");
        Map<SuiteImport.Fate, List<SuiteImport.Result>> byFate =
                results.stream().collect(Collectors.groupingBy(SuiteImport.Result::fate));
        List<SuiteImport.Result> skipped = byFate.getOrDefault(SuiteImport.Fate.SKIPPED, List.of());
        int there =
                byFate.getOrDefault(SuiteImport.Fate.THERE_ALREADY, List.of()).size();
        if (!skipped.isEmpty()) {
            io.out().line(Terminal.Ink.YELLOW, "Skipped:");
        }
        skipped.forEach(result -> io.out().line("  - " + result.suite().getFileName() + ": " + result.reason()));
        io.out()
                .line("Imported " + Notation.grouped(results.size() - skipped.size() - there) + " of "
                        + Notation.count(results.size(), "suite") + " into " + into
                        + (there > 0 ? "; " + Notation.grouped(there) + " there already" : "")
                        + (skipped.isEmpty() ? "" : "; " + skipped.size() + " skipped") + ".");
        if (skipped.size() == results.size()) {
            return Exit.USER_FAULT;
        }
        ProblemPlaces.remember(io, services, into);
        ProblemPlaces.adviseIfUnlisted(io, services, into.resolve("any"));
        List<String> fresh = byFate.getOrDefault(SuiteImport.Fate.IMPORTED, List.of()).stream()
                .map(SuiteImport.Result::slug)
                .toList();
        services.consents().record(fresh, false);
        if (!fresh.isEmpty() && services.judge().needsConsent()) {
            consent.ask(io, services);
        }
        consent.record(io, services, fresh);
        if (!build && suites.size() > 1) {
            io.out()
                    .line(
                            "Each is built when it is first used, which takes a few seconds. To build them all now: judge problem build");
            return Exit.DONE;
        }
        return buildAll(results.stream()
                .filter(result -> result.fate() != SuiteImport.Fate.SKIPPED)
                .map(result -> ProblemFile.load(
                        services.catalog().folderOf(result.slug()).orElse(into.resolve(result.slug()))))
                .filter(problem -> SuiteBuild.isDue(services.judge(), problem))
                .toList());
    }

    /** On all cores. */
    public int buildAll(List<Problem> problems) {
        Judge judge = problems.size() > 1 ? services.warmJudge(false) : services.judge();
        AtomicInteger done = new AtomicInteger();
        AtomicInteger failed = new AtomicInteger();
        Queue<Problem> waiting = new ConcurrentLinkedQueue<>(problems);
        IntStream.range(0, Runtime.getRuntime().availableProcessors())
                .parallel()
                .forEach(thread -> {
                    for (Problem problem = waiting.poll();
                            problem != null && !services.isClosed();
                            problem = waiting.poll()) {
                        String report;
                        try {
                            report = report(SuiteBuild.run(judge, problem), problems.size() == 1);
                        } catch (Refusal e) {
                            failed.incrementAndGet();
                            report = e.getMessage();
                        }
                        synchronized (done) {
                            io.err().status("");
                            io.out().line(report);
                            io.err().status(ProgressBar.bar(done.incrementAndGet(), problems.size()) + " built");
                        }
                    }
                });
        io.err().status("");
        if (problems.size() > 1) {
            io.out()
                    .line("Built " + Notation.grouped(problems.size() - failed.get()) + " of "
                            + Notation.count(problems.size(), "suite") + ". What one left out is in its "
                            + SuiteBuild.NOTES + ".");
        }
        return failed.get() == 0 ? Exit.DONE : Exit.USER_FAULT;
    }

    private static String report(Problem built, boolean inFull) {
        List<String> notes = SuiteBuild.notesOf(built);
        return built.slug() + ": built, with solutions in "
                + Notation.listed(
                        Solutions.of(built).stream()
                                .map(Solutions.Filed::language)
                                .sorted()
                                .map(LanguageId::title)
                                .toList(),
                        "and")
                + (notes.isEmpty()
                        ? ""
                        : inFull
                                ? "\nLeft out, as doubtful:"
                                        + notes.stream()
                                                .map(note -> "\n  - " + note)
                                                .collect(joining())
                                : "; " + notes.size() + " left out");
    }
}
