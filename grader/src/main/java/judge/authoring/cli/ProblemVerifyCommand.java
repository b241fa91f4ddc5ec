package judge.authoring.cli;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import judge.authoring.verify.CheckLog;
import judge.authoring.verify.FamilyChecks;
import judge.authoring.verify.Gap;
import judge.authoring.verify.GapSearch;
import judge.authoring.verify.MissingCases;
import judge.authoring.verify.Verifier;
import judge.engine.files.JsonText;
import judge.engine.model.Case;
import judge.engine.model.Notation;
import judge.engine.problem.Family;
import judge.engine.problem.InputText;
import judge.engine.problem.Problem;
import judge.platform.cli.Exit;
import judge.platform.cli.Shell;
import judge.platform.cli.Subcommand;
import judge.platform.cli.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        description =
                "Check the cases, the reference, each solution's verdict and the time margins, and look for inputs that the cases lack.",
        footer = {"%nExample:", "  judge problem verify nim-game --mutants"})
public final class ProblemVerifyCommand extends Subcommand implements CheckLog {
    private static final int SHOWN_GAPS = 10;
    private static final int LONGEST_INPUT = 2000;

    @Parameters(
            paramLabel = "PROBLEM",
            description =
                    "The problems or families to check; if none is named, all problems but the imported and the drawn ones.")
    List<String> names = new ArrayList<>();

    @Option(names = "--mutants", description = "Also look for slightly wrong solutions that the cases let through.")
    boolean mutants;

    @Option(names = "--keep", description = "Add the inputs that the cases lack to inputs/, and build the cases again.")
    boolean keep;

    private final Set<String> faultsOfProblem = new HashSet<>();
    private int faults;

    @Override
    public Integer call() {
        if (names.size() == 1) {
            services.catalog().settable(names.get(0));
        }
        Collection<String> all = names.isEmpty() ? allButLibrary() : names;
        for (String name : all) {
            io.out().line(Terminal.Ink.BOLD, name);
            faultsOfProblem.clear();
            attempt(() -> {
                Problem problem = services.catalog().settable(name);
                if (problem.listing().isFamily()) {
                    FamilyChecks.verify(
                            services.judge(),
                            Family.of(problem),
                            services.sandbox().folders().scratch(),
                            this,
                            io.err()::status);
                    return;
                }
                Verifier.verify(services.judge(), problem, this);
                List<Gap> gaps = new ArrayList<>();
                if (faultsOfProblem.isEmpty()) {
                    io.err().status("Looking for inputs that the cases lack...");
                    gaps.addAll(MissingCases.search(services.judge(), problem, this));
                    io.err().status("");
                }
                if (mutants) {
                    gaps.addAll(0, mutate(problem));
                }
                report(problem, gaps);
            });
        }
        io.out()
                .line(
                        faults == 0 ? Terminal.Ink.GREEN : Terminal.Ink.RED,
                        (faults == 0 ? "No faults" : Notation.count(faults, "fault")) + " in "
                                + Notation.count(all.size(), "problem"));
        return faults == 0 ? Exit.DONE : Exit.NOT_ACCEPTED;
    }

    /** With those that are broken, which is a fault to report. */
    private Collection<String> allButLibrary() {
        Set<String> slugs = new LinkedHashSet<>(services.catalog().slugs());
        services.catalog().summaries().stream()
                .filter(summary -> summary.isOfLibrary() || summary.listing().isDrawn())
                .forEach(summary -> slugs.remove(summary.slug()));
        return slugs;
    }

    /** A gap is a fault only where mutants were asked for, since cases without it still judge most solutions rightly. */
    private void report(Problem problem, List<Gap> gaps) {
        Consumer<String> row = mutants && !keep ? this::fault : this::warning;
        for (Gap gap : gaps.subList(0, Math.min(gaps.size(), SHOWN_GAPS))) {
            String input = InputText.format(problem, gap.input());
            row.accept(gap.finding()
                    + (keep
                                    || input.length() > LONGEST_INPUT
                                    || !Shell.current().canPass(input)
                            ? ""
                            : ". To close the gap:\n"
                                    + Shell.judge("problem", "build", problem.slug(), "--keep=" + input)));
        }
        if (keep && !gaps.isEmpty()) {
            MissingCases.keep(
                    services.judge(), problem, gaps.stream().map(Gap::input).toList());
            passed("kept the inputs for " + Notation.count(gaps.size(), "gap") + " in inputs/, and built the cases");
        } else if (!gaps.isEmpty()) {
            warning(Notation.count(gaps.size(), "gap")
                    + " in the cases. To keep an input for each:\njudge problem verify " + problem.slug()
                    + (mutants ? " --mutants" : "") + " --keep");
        }
    }

    private List<Gap> mutate(Problem problem) {
        GapSearch.Result result = new GapSearch(services.judge(), problem).run(io.err()::status);
        io.err().status("");
        int total = result.caught() + result.alike() + result.gaps().size();
        String counts = Notation.count(total, "mutant") + ": " + result.caught() + " caught, " + result.alike();
        if (total == 0) {
            warning("no mutants: they are made from accepted solutions in Java");
        } else if (!problem.hasGenerator()) {
            warning(
                    counts
                            + " passed. Without Cases.java, or \"generate\": true in problem.json, there are no further inputs to try those on");
        } else {
            passed(counts + " right on " + Notation.count(result.furtherInputs(), "further input") + ", "
                    + Notation.count(result.gaps().size(), "gap"));
        }
        for (Case idle : result.idle()) {
            warning(problem.signature().describe(idle.arguments())
                    + " is an expensive case, and catches nothing that cheaper ones do not");
        }
        return result.gaps();
    }

    @Override
    public void passed(String what) {
        row(Terminal.Ink.GREEN, "ok", what);
    }

    @Override
    public void warning(String what) {
        row(Terminal.Ink.YELLOW, "note", what);
    }

    @Override
    public void suggestedLimits(Map<String, Long> millis) {
        row(
                Terminal.Ink.DIM,
                "hint",
                "suggested time limits, from the reference and the accepted solutions: \"timeMillis\": "
                        + JsonText.of(millis));
    }

    /** One broken file trips several checks in the same way. */
    @Override
    public void fault(String what) {
        if (faultsOfProblem.add(what)) {
            faults++;
            row(Terminal.Ink.RED, "FAULT", what);
        }
    }

    private void row(Terminal.Ink ink, String mark, String text) {
        io.err().status("");
        io.out().add(ink, "  " + Terminal.padded(mark, 7)).line(text.replace("\n", "\n" + " ".repeat(9)));
    }
}
