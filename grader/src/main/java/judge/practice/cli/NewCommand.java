package judge.practice.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import judge.engine.files.TextFiles;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import judge.engine.problem.Problem;
import judge.platform.cli.Exit;
import judge.platform.cli.Help;
import judge.platform.cli.LanguageCodes;
import judge.platform.cli.Shell;
import judge.platform.cli.Slugs;
import judge.platform.cli.Subcommand;
import judge.platform.cli.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Write a starter file under submissions/. It never overwrites.",
        footer = {"%nExample:", "  judge new nim-game --lang python"})
public final class NewCommand extends Subcommand {
    @Parameters(paramLabel = "PROBLEM", description = Help.PROBLEM, completionCandidates = Slugs.class)
    String name = "";

    @Option(
            names = "--lang",
            paramLabel = "LANG",
            completionCandidates = LanguageCodes.class,
            description = "One of ${COMPLETION-CANDIDATES}. The default is java.")
    String language = "java";

    @Override
    public Integer call() {
        Problem problem = services.catalog().described(name);
        LanguageId id = LanguageCodes.parse(language);
        Path folder = io.path("submissions").resolve(problem.slug());
        Path file = folder.resolve(id.starterFile());
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new Refusal(file + " already exists and was left as it is. Move it away to start afresh.");
        }
        try {
            Files.createDirectories(folder);
            Files.writeString(file, services.judge().language(id).starter(problem), StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw new Refusal(
                    "Cannot write " + file + ": " + TextFiles.reason(e)
                            + ". Run the command in a folder that you can write to.",
                    e);
        }
        io.out().line("Wrote " + file);
        try {
            services.judge().language(id).toolchain();
        } catch (Refusal missing) {
            io.err().line(Terminal.Ink.YELLOW, "It cannot be judged here yet. " + missing.getMessage());
        }
        io.out().line(Terminal.Ink.DIM, "When it is ready: " + Shell.judge("submit", file.toString()));
        return Exit.DONE;
    }
}
