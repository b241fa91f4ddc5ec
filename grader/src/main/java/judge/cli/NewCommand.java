package judge.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Callable;
import judge.model.LanguageId;
import judge.model.Refusal;
import judge.problem.Problem;
import judge.problem.TextFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "new",
        description = "Write a starter file under submissions/. It never overwrites.",
        footer = {"%nExample:", "  judge new nim-game --lang python"})
final class NewCommand implements Callable<Integer> {
    @Mixin
    Help help;

    @Parameters(paramLabel = "PROBLEM", description = ShowCommand.PROBLEM_HELP, completionCandidates = Slugs.class)
    String name = "";

    @Option(names = "--lang", paramLabel = "LANG", description = "java (the default), python or cpp.")
    String language = "java";

    private final App app;

    NewCommand(App app) {
        this.app = app;
    }

    @Override
    public Integer call() {
        Problem problem = app.catalog().find(name);
        LanguageId id = SubmissionOptions.language(language);
        Path folder = app.path("submissions").resolve(problem.slug());
        Path file = folder.resolve(id.starterFile());
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new Refusal(file + " already exists and was left as it is. Move it away to start afresh.");
        }
        try {
            Files.createDirectories(folder);
            Files.writeString(file, app.judge().language(id).starter(problem), StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw new Refusal(
                    "Cannot write " + file + ": " + TextFiles.reason(e)
                            + ". Run the command in a folder that you can write to.",
                    e);
        }
        app.out.line("Wrote " + file);
        app.out.line(
                Screen.Ink.DIM, "When it is ready: " + app.invocation() + " submit " + Shell.quoted(file.toString()));
        return Exit.DONE;
    }
}
