package judge.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.classroom.ClassReport;
import judge.classroom.Examiner;
import judge.classroom.Grading;
import judge.classroom.Homework;
import judge.classroom.Mark;
import judge.classroom.Outputs;
import judge.classroom.Overrides;
import judge.classroom.lms.Archive;
import judge.classroom.lms.Download;
import judge.classroom.lms.Gradebook;
import judge.model.JudgeFault;
import judge.model.Notation;
import judge.model.Refusal;
import judge.problem.TextFiles;
import judge.queue.RemoteMarker;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "grade",
        description = "Mark a class, from the LMS's download to the LMS's gradebook.",
        footer = {"%nExample:", "  judge grade class.zip --problems 292,464 --gradebook grades.csv --out marks"})
final class GradeCommand implements Callable<Integer> {
    static final String NO_SANDBOX_HELP =
            "Run other people's Python and C++ even without bubblewrap, with your own rights.";

    private static final int LISTED_STUDENTS = 15;

    @Mixin
    Help help;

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
            description =
                    "canvas, moodle, blackboard, brightspace, github, folders or files, in place of the one detected.")
    String layout = "";

    @Option(names = "--no-sandbox", description = NO_SANDBOX_HELP)
    boolean noSandbox;

    @Mixin
    DatabaseOption database;

    private final App app;

    GradeCommand(App app) {
        this.app = app;
    }

    static Examiner examiner(App app, Homework homework, Path kept, boolean noSandbox) {
        app.keepCompilerWarm();
        return new Examiner(app.judge(), homework, kept, unsafeReason(app, noSandbox));
    }

    /** Why other people's Python and C++ must not be run here; empty if they may be. */
    static String unsafeReason(App app, boolean noSandbox) {
        return noSandbox || app.sandbox().isIsolating()
                ? ""
                : "other people's Python and C++ run only in the sandbox, or with --no-sandbox, and "
                        + app.sandbox().lack();
    }

    /** Only the flag sends students' files to other machines: the environment and the home's own database do not. */
    private Examiner examiner(Homework homework, Path kept) {
        return database.url == null
                ? examiner(app, homework, kept, noSandbox)
                : new Examiner(app.judge(), homework, kept, new RemoteMarker(database.open(app), app.clock));
    }

    @Override
    public Integer call() {
        if (problems.isEmpty() == (assignment == null)) {
            throw new Refusal("Say what was set, with either --problems or --assignment.");
        }
        if (points != null && !(points > 0 && points < 1e9)) {
            throw new Refusal("--points must be a number above 0.");
        }
        Homework homework = assignment != null
                ? Homework.read(app.path(assignment), app.catalog())
                : Homework.of(problems.stream()
                        .map(name -> app.catalog().find(name.strip()))
                        .toList());
        Path folder = app.path(out);
        Gradebook gradebook = gradebookFile == null ? null : Gradebook.read(app.path(gradebookFile), column);
        Path overridesPath = overridesFile != null ? app.path(overridesFile) : folder.resolve("overrides.csv");
        Overrides overrides = overridesFile != null || Files.exists(overridesPath)
                ? Overrides.read(overridesPath, homework.maxScore())
                : Overrides.NONE;
        try (Archive archive = Archive.open(app.path(submissions))) {
            protectInputs(folder);
            Set<String> ids = gradebook == null
                    ? Set.of()
                    : gradebook.students().stream()
                            .map(student -> student.id().toLowerCase(Locale.ROOT))
                            .collect(Collectors.toSet());
            Download download = Download.sort(
                    archive,
                    TextFiles.name(app.path(submissions).toAbsolutePath().normalize()),
                    layout,
                    ids,
                    homework.problems());
            if (download.deliveries().isEmpty()) {
                throw new Refusal(
                        submissions + " holds no student's files. Check that it is the download of submissions.");
            }
            if (!Files.exists(overridesPath)) {
                TextFiles.write(overridesPath, Overrides.HEADER);
            }
            app.out.line("Layout: " + download.lms().name() + ", "
                    + Notation.count(download.deliveries().size(), "submission"));
            if (gradebook != null && !gradebook.students().isEmpty()) {
                app.out.line("Column: " + gradebook.columnTitle() + ", out of "
                        + Mark.plain(
                                gradebook.maximum(gradebook.students().get(0)).orElse(unstatedMaximum())));
            }
            try (Examiner examiner = examiner(homework, folder.resolve(".judged"))) {
                long start = System.nanoTime();
                List<Mark> marks = new Grading(homework, examiner, overrides)
                        .markAll(
                                download,
                                gradebook,
                                done -> showProgress(done, download.deliveries().size(), start));
                app.err.status("");
                if (app.isClosed()) {
                    throw new JudgeFault("Grading was interrupted");
                }
                ClassReport report = new ClassReport(
                        homework, download.lms().name(), marks, warnings(homework, gradebook, overrides, marks));
                Outputs.write(folder, report, download.lms(), gradebook, unstatedMaximum());
                summarise(
                        report,
                        examiner.judgedCount(),
                        folder,
                        gradebook == null ? "" : download.lms().advice());
            }
        }
        return Exit.DONE;
    }

    private double unstatedMaximum() {
        return points != null ? points : 100;
    }

    private void protectInputs(Path folder) {
        if (real(folder).startsWith(real(app.path(submissions)))) {
            throw new Refusal("--out lies inside the submissions, which are never changed. Choose another folder.");
        }
        for (String input : Stream.of(submissions, gradebookFile, overridesFile, assignment)
                .filter(Objects::nonNull)
                .toList()) {
            if (Outputs.NAMES.stream()
                    .anyMatch(name -> real(folder.resolve(name)).equals(real(app.path(input))))) {
                throw new Refusal(
                        "An output in " + folder + " would replace " + input + ". Choose another folder for --out.");
            }
        }
    }

    /** A path through any links, whether or not its end exists yet. */
    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException absent) {
            Path whole = path.toAbsolutePath().normalize();
            return whole.getParent() == null ? whole : real(whole.getParent()).resolve(TextFiles.name(whole));
        }
    }

    private void showProgress(int done, int total, long start) {
        long secondsLeft = done == 0 ? -1 : (System.nanoTime() - start) / done * (total - done) / 1_000_000_000;
        app.err.status(Progress.bar(done, total)
                + (secondsLeft < 0
                        ? ""
                        : " about " + (secondsLeft < 100 ? secondsLeft + 1 + " s" : (secondsLeft + 30) / 60 + " min")
                                + " left"));
    }

    private List<String> warnings(
            Homework homework, @Nullable Gradebook gradebook, Overrides overrides, List<Mark> marks) {
        List<String> warnings = new ArrayList<>();
        if (gradebook != null
                && points == null
                && gradebook.students().stream()
                        .anyMatch(student -> gradebook.maximum(student).isEmpty())) {
            warnings.add("The gradebook states no maximum for '" + gradebook.columnTitle()
                    + "', so its marks are out of 100. If that is wrong, run again with --points.");
        }
        if (gradebook == null && Files.exists(app.path(out).resolve("gradebook.csv"))) {
            warnings.add("gradebook.csv is from an earlier run, and was not brought up to date.");
        }
        Stream.concat(overrides.byId().keySet().stream(), homework.deadline().extensions().keySet().stream())
                .filter(id -> marks.stream()
                        .noneMatch(mark -> mark.id().equalsIgnoreCase(id)
                                || mark.rows().stream().anyMatch(row -> row.id().equalsIgnoreCase(id))))
                .forEach(id ->
                        warnings.add("An override or extension is for '" + id + "', but no student has that id."));
        long untimed = marks.stream()
                .filter(mark ->
                        mark.claim().filter(claim -> claim.time().isEmpty()).isPresent()
                                && mark.rows().stream()
                                        .allMatch(row -> row.handedInAt().isEmpty()))
                .count();
        if (homework.deadline().hasRule() && untimed > 0) {
            warnings.add("The download has no time for " + Notation.count(untimed, "submission")
                    + ". Unless the LMS marks one as late, it counts as on time.");
        }
        return warnings;
    }

    private void summarise(ClassReport report, int judged, Path folder, String advice) {
        app.out.line("Marked " + report.scores().length + " of "
                + Notation.count(report.marks().size(), "student") + ", median " + report.median() + " of "
                + Mark.plain(report.homework().maxScore()) + " (" + Notation.count(judged, "file")
                + " judged in this run)");
        List<Mark> attention = report.needingAttention();
        if (!attention.isEmpty()) {
            app.out.line(Screen.Ink.YELLOW, "\nNeeds attention: " + attention.size());
        }
        attention.stream()
                .limit(LISTED_STUDENTS)
                .forEach(mark -> app.out
                        .add(Screen.Ink.BOLD, "  " + mark.name())
                        .add(Screen.Ink.DIM, mark.score().isPresent() ? "" : " (no mark)")
                        .line(": " + String.join(" ", mark.attention())));
        if (attention.size() > LISTED_STUDENTS) {
            app.out.line("  and " + (attention.size() - LISTED_STUDENTS) + " more, in the report");
        }
        report.warnings().forEach(warning -> app.out.line(Screen.Ink.YELLOW, "\n" + warning));
        app.out.line(("\nOpen " + folder.resolve("report.html") + " first.\n" + advice).stripTrailing());
    }
}
