package judge.library.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import judge.authoring.cli.ProblemPlaces;
import judge.engine.files.TextFiles;
import judge.engine.judging.Judge;
import judge.engine.model.LanguageId;
import judge.engine.model.Lists;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.problem.Solutions;
import judge.library.build.LibraryBuild;
import judge.library.imports.LibraryEntry;
import judge.library.imports.LibraryImport;
import judge.platform.cli.Exit;
import judge.platform.cli.ImportConsent;
import judge.platform.cli.Invocation;
import judge.platform.cli.ProgressBar;
import judge.platform.cli.Services;
import judge.platform.cli.Terminal;
import org.jspecify.annotations.Nullable;

/** Imports and builds the problems of the library, with a line of progress. */
public record LibraryView(Invocation io, Services services) {
    // Of more that were skipped for one reason, only the numbers are listed; and of still more, only the count.
    private static final int NAMED = 3;
    private static final int NUMBERED = 150;

    /** A lone problem is built at once, so that its disagreements show. */
    int importAll(
            List<Path> places,
            Function<Path, LibraryEntry> reader,
            Path into,
            @Nullable String slug,
            boolean build,
            ImportConsent consent) {
        if (slug != null && places.size() > 1) {
            throw new Refusal("--slug names one problem, but there are " + Notation.grouped(places.size()) + ".");
        }
        List<LibraryImport.Result> results = new LibraryImport(services.catalog(), into, slug)
                .run(places, reader, done -> io.err().status(ProgressBar.bar(done, places.size()) + " read"));
        io.err().status("");
        Map<LibraryImport.Fate, List<LibraryImport.Result>> byFate = new EnumMap<>(LibraryImport.Fate.class);
        Function<LibraryImport.Fate, List<LibraryImport.Result>> with = fate -> byFate.computeIfAbsent(
                fate,
                unused ->
                        results.stream().filter(result -> result.fate() == fate).toList());
        List<LibraryImport.Result> skipped = with.apply(LibraryImport.Fate.SKIPPED);
        listSkipped(skipped);
        io.out()
                .line("Imported "
                        + Notation.grouped(
                                with.apply(LibraryImport.Fate.IMPORTED).size()) + " of "
                        + Notation.count(results.size(), "problem") + " into " + into
                        + also(with.apply(LibraryImport.Fate.UPDATED), "added to the problem of their number")
                        + also(with.apply(LibraryImport.Fate.THERE_ALREADY), "there already") + also(skipped, "skipped")
                        + ".");
        if (skipped.size() == results.size()) {
            return Exit.USER_FAULT;
        }
        ProblemPlaces.remember(io, services, into);
        ProblemPlaces.adviseIfUnlisted(io, services, into.resolve("any"));
        List<String> fresh =
                Lists.joined(with.apply(LibraryImport.Fate.IMPORTED), with.apply(LibraryImport.Fate.UPDATED)).stream()
                        .map(LibraryImport.Result::slug)
                        .toList();
        services.consents().record(fresh, false);
        if (!fresh.isEmpty() && services.judge().needsConsent()) {
            consent.ask(io, services);
        }
        consent.record(io, services, fresh);
        if (!build && places.size() > 1) {
            io.out()
                    .line(
                            "Each is built when it is first used, which takes a few seconds. To build them all now: judge problem build");
            return Exit.DONE;
        }
        return buildAll(results.stream()
                .filter(result -> result.fate() != LibraryImport.Fate.SKIPPED)
                .map(result -> ProblemFile.load(
                        services.catalog().folderOf(result.slug()).orElse(into.resolve(result.slug()))))
                .filter(problem -> LibraryBuild.isDue(services.judge(), problem))
                .toList());
    }

    private static String also(List<LibraryImport.Result> results, String words) {
        return results.isEmpty() ? "" : "; " + Notation.grouped(results.size()) + " " + words;
    }

    private void listSkipped(List<LibraryImport.Result> skipped) {
        if (!skipped.isEmpty()) {
            io.out().line(Terminal.Ink.YELLOW, "Skipped:");
        }
        skipped.stream()
                .collect(Collectors.groupingBy(
                        LibraryImport.Result::reason,
                        LinkedHashMap::new,
                        Collectors.mapping(result -> TextFiles.name(result.from()), Collectors.toList())))
                .forEach((reason, names) -> {
                    if (names.size() <= NAMED) {
                        names.forEach(name -> io.out().line("  - " + name + ": " + reason));
                    } else {
                        io.out()
                                .line("  - " + Notation.grouped(names.size()) + " because " + reason
                                        + (names.size() > NUMBERED
                                                ? ""
                                                : names.stream()
                                                        .map(name -> name.replaceFirst("^0*(\\d+)\\..*", "$1"))
                                                        .distinct()
                                                        .collect(joining(" ", ": ", ""))));
                    }
                });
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
                            report = report(LibraryBuild.run(judge, problem), problems.size() == 1);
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
                            + Notation.count(problems.size(), "problem") + ". What one left out is in its "
                            + LibraryBuild.NOTES + ".");
        }
        return failed.get() == 0 ? Exit.DONE : Exit.USER_FAULT;
    }

    private static String report(Problem built, boolean inFull) {
        List<String> notes = LibraryBuild.notesOf(built);
        return built.slug() + ": built, with solutions in "
                + Notation.listed(
                        Solutions.of(built).stream()
                                .map(Solutions.Filed::language)
                                .distinct()
                                .sorted()
                                .map(LanguageId::title)
                                .toList(),
                        "and")
                + (built.listing().isPartial() ? "; partly checked" : "")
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
