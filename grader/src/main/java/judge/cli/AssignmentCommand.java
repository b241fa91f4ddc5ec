package judge.cli;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.concurrent.Callable;
import judge.classroom.Examiner;
import judge.classroom.Gradescope;
import judge.classroom.Grading;
import judge.classroom.Homework;
import judge.classroom.Overrides;
import judge.classroom.lms.Archive;
import judge.model.Refusal;
import judge.problem.TextFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "assignment",
        description = "Write an assignment file, or export one as an autograder.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {"%nExample:", "  judge assignment new --problems nim-game,can-i-win"})
final class AssignmentCommand implements Callable<Integer> {
    private static final String USUAL_FILE = "assignment.json";

    @Mixin
    Help help;

    private final App app;

    AssignmentCommand(App app) {
        this.app = app;
    }

    @Command(
            name = "new",
            description = "Write an assignment file with comments and a private seed. It never overwrites.",
            footer = {"%nExample:", "  judge assignment new week3.json --problems nim-game,can-i-win"})
    int create(
            @Mixin Help unused,
            @Parameters(
                            paramLabel = "FILE",
                            arity = "0..1",
                            defaultValue = USUAL_FILE,
                            description = "The default is " + USUAL_FILE + ".")
                    String name,
            @Option(
                            names = "--problems",
                            split = ",",
                            paramLabel = "PROBLEM",
                            defaultValue = "nim-game",
                            description = "The problems to set.")
                    List<String> problems) {
        Path file = app.path(name);
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new Refusal(file + " already exists and was left as it is. Name another file.");
        }
        TextFiles.write(
                file,
                Homework.template(
                        problems.stream()
                                .map(problem -> app.catalog().find(problem.strip()))
                                .toList(),
                        new SecureRandom().nextLong() >>> 12));
        app.out.line("Wrote " + file + ". Edit it, then pass it to 'judge grade' with --assignment.");
        return Exit.DONE;
    }

    @Command(
            name = "export",
            description = "Write an autograder zip for Gradescope.",
            footer = {"%nExample:", "  judge assignment export week3.json --gradescope"})
    int export(
            @Mixin Help unused,
            @Parameters(
                            paramLabel = "FILE",
                            arity = "0..1",
                            defaultValue = USUAL_FILE,
                            description = "The assignment file.")
                    String name,
            @Option(names = "--gradescope", required = true, description = "The only target there is.")
                    boolean gradescope,
            @Option(
                            names = "--out",
                            paramLabel = "ZIP",
                            defaultValue = "autograder.zip",
                            description = "The default is autograder.zip.")
                    String out) {
        Homework homework = Homework.read(app.path(name), app.catalog());
        if (!out.endsWith(".zip")) {
            throw new Refusal("--out must name a file that ends in .zip.");
        }
        TextFiles.write(app.path(out), Gradescope.autograder(homework, app.path(name), App.code()));
        app.out.line("Wrote " + out + ". Upload it under Configure Autograder."
                + (homework.deadline().hasRule() ? " It applies no late rule: set that in Gradescope." : ""));
        return Exit.DONE;
    }

    @Command(
            name = "autograde",
            description = "Mark one student's folder, and write Gradescope's results.json.",
            footer = {"%nExample:", "  judge assignment autograde week3.json submission --out results.json"})
    int autograde(
            @Mixin Help unused,
            @Parameters(paramLabel = "FILE", description = "The assignment file.") String name,
            @Parameters(paramLabel = "DIR", description = "The student's files.") String folder,
            @Option(names = "--out", paramLabel = "JSON", required = true, description = "The file to write.")
                    String out,
            @Option(names = "--no-sandbox", description = GradeCommand.NO_SANDBOX_HELP) boolean noSandbox) {
        Homework homework = Homework.read(app.path(name), app.catalog());
        try (Archive archive = Archive.open(app.path(folder));
                Examiner examiner = GradeCommand.examiner(
                        app, homework, app.sandbox().folders().scratch(), noSandbox)) {
            TextFiles.write(
                    app.path(out),
                    Gradescope.results(
                            homework, new Grading(homework, examiner, Overrides.NONE).markOne(archive.files())));
        }
        return Exit.DONE;
    }

    @Override
    public Integer call() {
        throw new Refusal("Say what to do: judge assignment new or export. See: judge assignment --help");
    }
}
