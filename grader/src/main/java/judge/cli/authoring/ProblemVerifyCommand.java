package judge.cli.authoring;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import judge.authoring.Findings;
import judge.authoring.GapSearch;
import judge.authoring.Verifier;
import judge.cli.common.Exit;
import judge.cli.common.Shell;
import judge.cli.common.Subcommand;
import judge.cli.common.Terminal;
import judge.model.Notation;
import judge.problem.InputText;
import judge.problem.Problem;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "verify",
        description = "Check the cases, the reference, each solution's verdict and the time margins.",
        footer = {"%nExample:", "  judge problem verify nim-game --mutants"})
final class ProblemVerifyCommand extends Subcommand implements Findings {
    @Parameters(paramLabel = "PROBLEM", description = "The problems to check; all, if none is named.")
    List<String> names = new ArrayList<>();

    @Option(names = "--mutants", description = "Also look for slightly wrong solutions that the cases let through.")
    boolean mutants;

    private final Set<String> faultsOfProblem = new HashSet<>();
    private int faults;

    @Override
    public Integer call() {
        if (names.size() == 1) {
            services.catalog().find(names.get(0));
        }
        Collection<String> all = names.isEmpty() ? services.catalog().slugs() : names;
        for (String name : all) {
            io.out().line(Terminal.Ink.BOLD, name);
            faultsOfProblem.clear();
            attempt(() -> {
                Problem problem = services.catalog().find(name);
                Verifier.verify(services.judge(), problem, this);
                if (mutants) {
                    mutate(problem);
                }
            });
        }
        io.out()
                .line(
                        faults == 0 ? Terminal.Ink.GREEN : Terminal.Ink.RED,
                        (faults == 0 ? "No faults" : Notation.count(faults, "fault")) + " in "
                                + Notation.count(all.size(), "problem"));
        return faults == 0 ? Exit.DONE : Exit.NOT_ACCEPTED;
    }

    private void mutate(Problem problem) {
        GapSearch.Result result = new GapSearch(services.judge(), problem).run(io.err()::status);
        io.err().status("");
        for (GapSearch.Gap gap : result.gaps()) {
            fault(gap.mutant() + ": passes the cases, but is wrong on "
                    + problem.signature().describe(gap.input()) + ". To close the gap:\njudge problem build "
                    + problem.slug() + " --keep=" + Shell.quoted(InputText.format(problem, gap.input())));
        }
        int total = result.caught() + result.alike() + result.gaps().size();
        String counts = Notation.count(total, "mutant") + ": " + result.caught() + " caught, " + result.alike();
        if (total == 0) {
            warning("no mutants: they are made from accepted solutions in Java");
        } else if (!problem.hasGenerator()) {
            warning(counts + " passed. Without Cases.java there are no further inputs to try those on");
        } else {
            passed(counts + " right on " + Notation.count(result.furtherInputs(), "further input") + ", "
                    + Notation.count(result.gaps().size(), "gap"));
        }
    }

    @Override
    public void passed(String what) {
        row(Terminal.Ink.GREEN, "ok", what);
    }

    @Override
    public void warning(String what) {
        row(Terminal.Ink.YELLOW, "note", what);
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
        io.out().add(ink, "  " + Terminal.padded(mark, 7)).line(text.replace("\n", "\n" + " ".repeat(9)));
    }
}
