package judge.marking.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.marking.GradeClass;
import judge.marking.judging.AssignmentJudge;
import judge.marking.judging.LocalFileJudge;
import judge.marking.judging.RemoteFileJudge;
import judge.marking.lms.Download;
import judge.marking.lms.LmsRegistry;
import judge.marking.marks.Mark;
import judge.marking.report.ClassReport;
import judge.marking.report.MarkChange;
import judge.marking.settings.AssignmentSettings;
import judge.marking.settings.CreditRules;
import judge.platform.cli.DatabaseOption;
import judge.platform.cli.Exit;
import judge.platform.cli.Help;
import judge.platform.cli.ProgressBar;
import judge.platform.cli.Slugs;
import judge.platform.cli.Subcommand;
import judge.platform.cli.Terminal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Mark a class, from the LMS's download to the LMS's gradebook.",
        footer = {"%nExample:", "  judge grade class.zip --problems 292,464 --gradebook grades.csv --out marks"})
public final class GradeCommand extends Subcommand {

    private static final int LISTED_STUDENTS = 15;

    @Parameters(paramLabel = "SUBMISSIONS", description = "A zip as the LMS made it, or a folder.")
    String submissions = "";

    @Option(
            names = "--problems",
            split = ",",
            paramLabel = "PROBLEM",
            description = "The problems, each worth the same.",
            completionCandidates = Slugs.class)
    List<String> problems = new ArrayList<>();

    @Option(names = "--assignment", paramLabel = "FILE", description = "An assignment file, in place of --problems.")
    @Nullable
    String assignment;

    @Option(names = "--gradebook", paramLabel = "CSV", description = "The gradebook as the LMS exports it.")
    @Nullable
    String gradebookFile;

    @Option(
            names = "--column",
            paramLabel = "NAME",
            description = "The gradebook's column for the marks, where several could be meant.")
    String column = "";

    @Option(
            names = "--points",
            paramLabel = "NUMBER",
            description = "That column's maximum, where the gradebook does not state it.")
    @Nullable
    Double points;

    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder for the results.")
    String out = "";

    @Option(
            names = "--overrides",
            paramLabel = "CSV",
            description = "Your own marks and comments. The default is overrides.csv in DIR.")
    @Nullable
    String overridesFile;

    @Option(
            names = "--layout",
            paramLabel = "NAME",
            completionCandidates = LmsRegistry.class,
            description = "One of ${COMPLETION-CANDIDATES}, in place of the one detected.")
    String layout = "";

    @Option(
            names = "--credit",
            paramLabel = "HOW",
            description =
                    "'cases' for partial credit, or 'groups' for all or nothing. The default is the assignment's, or else 'groups'.")
    @Nullable
    String credit;

    @Option(names = "--replace", description = "Overwrite marks in the gradebook that the judge did not write.")
    boolean replace;

    @Option(
            names = "--groups",
            paramLabel = "CSV",
            description = "Who is in which group, as Canvas exports a group set.")
    @Nullable
    String groupsFile;

    @Option(names = "--against", paramLabel = "ZIP_OR_DIR", description = Help.AGAINST)
    List<String> against = new ArrayList<>();

    @Option(names = "--no-sandbox", description = Help.NO_SANDBOX)
    boolean noSandbox;

    @Mixin
    DatabaseOption database;

    /** Only the flag sends students' files to other machines: the environment and the home's own database do not. */
    private AssignmentJudge.FileJudge fileJudge() {
        return database.isNamed()
                ? new RemoteFileJudge(database.open(io, services), services.clock())
                : new LocalFileJudge(services.warmJudge(noSandbox));
    }

    private @Nullable Path pathOf(@Nullable String typed) {
        return typed == null ? null : io.path(typed);
    }

    @Override
    public Integer call() {
        if (problems.isEmpty() == (assignment == null)) {
            throw new Refusal("Say what was set, with either --problems or --assignment.");
        }

        AssignmentSettings settings = assignment != null
                ? AssignmentSettings.read(io.path(assignment), services.catalog())
                : AssignmentSettings.of(problems.stream()
                        .map(name -> services.catalog().settable(name.strip()))
                        .toList());
        List<Path> earlier = against.stream().map(io::path).toList();
        GradeClass.Inputs inputs = new GradeClass.Inputs(
                io.path(submissions),
                pathOf(gradebookFile),
                pathOf(overridesFile),
                pathOf(assignment),
                pathOf(groupsFile),
                earlier);
        GradeClass.Graded graded = new GradeClass(services.judge(), this::fileJudge)
                .grade(
                        new GradeClass.Request(
                                withCredit(settings), inputs, io.path(out), layout, column, points, replace),
                        new ProgressLines());
        io.err().status("");
        summarise(graded);
        return Exit.DONE;
    }

    private AssignmentSettings withCredit(AssignmentSettings settings) {
        return credit == null
                ? settings
                : settings.withCredit(Stream.of(CreditRules.Credit.values())
                        .filter(one -> one.code().equals(credit))
                        .findFirst()
                        .orElseThrow(() -> new Refusal("--credit must be 'cases' or 'groups'.")));
    }

    private final class ProgressLines implements GradeClass.Listener {
        private long start;

        @Override
        public void sorted(Download download) {
            io.out()
                    .line("Layout: " + download.lms().name() + ", "
                            + Notation.count(download.work().size(), "submission"));
        }

        @Override
        public void columnChosen(String title, double maximum) {
            io.out().line("Column: " + title + ", out of " + Notation.score(maximum));
        }

        @Override
        public void drawn(int done, int total) {
            io.err().status(ProgressBar.bar(done, total) + " games drawn");
        }

        @Override
        public void marked(int done, int total) {
            start = done == 0 ? System.nanoTime() : start;
            long secondsLeft = (System.nanoTime() - start) / Math.max(1, done) * (total - done) / 1_000_000_000;
            String left = secondsLeft < 100 ? secondsLeft + 1 + " s" : (secondsLeft + 30) / 60 + " min";
            io.err().status(ProgressBar.bar(done, total) + (done == 0 ? "" : " about " + left + " left"));
        }

        @Override
        public boolean isInterrupted() {
            return services.isClosed();
        }
    }

    private void summarise(GradeClass.Graded graded) {
        ClassReport report = graded.report();
        int judged = graded.judged();
        io.out()
                .line("Marked " + report.scores().length + " of "
                        + Notation.count(report.marks().size(), "student") + ", median " + report.median() + " of "
                        + Notation.score(report.settings().maxScore()) + " (" + Notation.count(judged, "file")
                        + " judged in this run)");
        List<Mark> attention = report.needingAttention();
        if (!attention.isEmpty()) {
            io.out().line(Terminal.Ink.YELLOW, "\nNeeds attention: " + attention.size());
        }
        attention.stream()
                .limit(LISTED_STUDENTS)
                .forEach(mark -> io.out()
                        .add(Terminal.Ink.BOLD, "  " + mark.name())
                        .add(Terminal.Ink.DIM, mark.score().isPresent() ? "" : " (no mark)")
                        .line(": " + String.join(" ", mark.attention())));
        countTheRest(attention.size());
        List<MarkChange> changes = report.changes();
        if (!changes.isEmpty()) {
            io.out().line(Terminal.Ink.YELLOW, "\nChanged since the last run: " + changes.size());
        }
        changes.stream()
                .limit(LISTED_STUDENTS)
                .forEach(change -> io.out()
                        .add(Terminal.Ink.BOLD, "  " + change.name())
                        .line(", " + change.span() + ": " + String.join(" ", change.why())));
        countTheRest(changes.size());
        report.warnings().forEach(warning -> io.out().line(Terminal.Ink.YELLOW, "\n" + warning));
        io.out().line(("\nOpen " + graded.page() + " first.\n" + graded.advice()).stripTrailing());
    }

    private void countTheRest(int students) {
        if (students > LISTED_STUDENTS) {
            io.out().line("  and " + (students - LISTED_STUDENTS) + " more, in the report");
        }
    }
}
