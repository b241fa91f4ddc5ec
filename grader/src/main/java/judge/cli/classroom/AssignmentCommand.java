package judge.cli.classroom;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import judge.classroom.Gradescope;
import judge.classroom.Homework;
import judge.classroom.LocalMarker;
import judge.classroom.Mark;
import judge.cli.common.Exit;
import judge.cli.common.Help;
import judge.cli.common.Services;
import judge.cli.common.Subcommand;
import judge.judging.Judge;
import judge.model.Refusal;
import judge.problem.TextFiles;
import judge.usecase.GradeClass;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Write an assignment file, or export one as an autograder.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {"%nExample:", "  judge assignment new --problems nim-game,can-i-win"})
public final class AssignmentCommand extends Subcommand {
    private static final String USUAL_FILE = "assignment.json";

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
        Path file = io.path(name);
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new Refusal(file + " already exists and was left as it is. Name another file.");
        }
        TextFiles.write(
                file,
                Homework.template(
                        problems.stream()
                                .map(problem -> services.catalog().find(problem.strip()))
                                .toList(),
                        new SecureRandom().nextLong() >>> 12));
        io.out().line("Wrote " + file + ". Edit it, then pass it to 'judge grade' with --assignment.");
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
        Homework homework = Homework.read(io.path(name), services.catalog());
        if (!out.endsWith(".zip")) {
            throw new Refusal("--out must name a file that ends in .zip.");
        }
        TextFiles.write(io.path(out), Gradescope.autograder(homework, io.path(name), Services.jar()));
        io.out()
                .line("Wrote " + out + ". Upload it under Configure Autograder."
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
            @Option(names = "--no-sandbox", description = Help.NO_SANDBOX) boolean noSandbox) {
        Homework homework = Homework.read(io.path(name), services.catalog());
        Judge judge = services.warmJudge(noSandbox);
        Mark mark = new GradeClass(judge, () -> new LocalMarker(judge))
                .gradeOne(
                        homework, io.path(folder), services.sandbox().folders().scratch());
        TextFiles.write(io.path(out), Gradescope.results(homework, mark));
        return Exit.DONE;
    }

    @Override
    public Integer call() {
        throw new Refusal("Say what to do: judge assignment new or export. See: judge assignment --help");
    }
}
