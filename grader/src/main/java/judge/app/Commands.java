package judge.app;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import judge.app.cli.BackupCommand;
import judge.app.cli.DoctorCommand;
import judge.app.cli.HostCommand;
import judge.app.cli.MigrateCommand;
import judge.app.cli.ProblemCommand;
import judge.app.cli.ServeCommand;
import judge.app.cli.WorkerCommand;
import judge.contest.cli.ContestCommand;
import judge.course.cli.CourseCommand;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.text.Spelling;
import judge.engine.sandbox.Platform;
import judge.library.cli.ListCommand;
import judge.marking.cli.AssignmentCommand;
import judge.marking.cli.GradeCommand;
import judge.marking.cli.SimilarCommand;
import judge.platform.cli.Exit;
import judge.platform.cli.Invocation;
import judge.platform.cli.Services;
import judge.platform.cli.Subcommand;
import judge.platform.cli.Terminal;
import judge.practice.cli.ExplainCommand;
import judge.practice.cli.HistoryCommand;
import judge.practice.cli.NewCommand;
import judge.practice.cli.PlayCommand;
import judge.practice.cli.RunCommand;
import judge.practice.cli.ShowCommand;
import judge.practice.cli.SubmitCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Parses a command line, runs the command, and turns each kind of failure into one message and an exit status. */
@Command(
        name = "judge",
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "%nStart with:",
            "  judge serve",
            "  judge list",
            "  judge new nim-game",
            "  judge submit submissions/nim-game/Solution.java",
            "%nExit status: 0 accepted or done, 1 not accepted, 2 a fault in the call or the file, 3 a fault in the judge."
        })
final class Commands extends Subcommand {
    /** In the order of the help. Reading a command's annotations takes time, so its name stands here. */
    private static final List<Map.Entry<String, Class<? extends Subcommand>>> ALL = List.of(
            Map.entry("list", ListCommand.class),
            Map.entry("show", ShowCommand.class),
            Map.entry("new", NewCommand.class),
            Map.entry("run", RunCommand.class),
            Map.entry("submit", SubmitCommand.class),
            Map.entry("explain", ExplainCommand.class),
            Map.entry("play", PlayCommand.class),
            Map.entry("history", HistoryCommand.class),
            Map.entry("grade", GradeCommand.class),
            Map.entry("similar", SimilarCommand.class),
            Map.entry("assignment", AssignmentCommand.class),
            Map.entry("course", CourseCommand.class),
            Map.entry("serve", ServeCommand.class),
            Map.entry("contest", ContestCommand.class),
            Map.entry("host", HostCommand.class),
            Map.entry("backup", BackupCommand.class),
            Map.entry("worker", WorkerCommand.class),
            Map.entry("migrate", MigrateCommand.class),
            Map.entry("problem", ProblemCommand.class),
            Map.entry("doctor", DoctorCommand.class),
            Map.entry("completion", CompletionCommand.class));

    @Option(
            names = {"-V", "--version"},
            description = "Show the version.")
    boolean version;

    static CommandLine parser(Invocation io, Services services) {
        CommandLine parser = parser(io, services, ALL);
        parser.getCommandSpec()
                .usageMessage()
                .description("Judges solutions in " + Notation.listed(LanguageId.titles(any -> true), "and")
                        + " on your own machine.");
        return parser;
    }

    /** Only the command that is named is registered, if there is one. */
    private static CommandLine parserFor(Invocation io, Services services, String... args) {
        for (Map.Entry<String, Class<? extends Subcommand>> command : ALL) {
            if (args.length > 0 && command.getKey().equals(args[0])) {
                return parser(io, services, List.of(command));
            }
        }
        return parser(io, services);
    }

    private static CommandLine parser(
            Invocation io, Services services, List<Map.Entry<String, Class<? extends Subcommand>>> commands) {
        CommandLine parser = new CommandLine(Commands.class, Subcommand.factory(io, services));
        for (Map.Entry<String, Class<? extends Subcommand>> command : commands) {
            parser.addSubcommand(command.getKey(), command.getValue());
        }
        return parser.setOut(io.out().writer())
                .setErr(io.err().writer())
                .setExpandAtFiles(false)
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        io.out().isColoured() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF));
    }

    static int execute(Invocation io, Services services, String... args) {
        try {
            return new CommandLine.RunLast()
                    .execute(parserFor(io, services, args).parseArgs(args));
        } catch (ParameterException e) {
            return fail(io, services, Exit.USER_FAULT, usageFault(e));
        } catch (CommandLine.ExecutionException e) {
            return fail(io, services, Objects.requireNonNullElse(e.getCause(), e));
        } catch (RuntimeException | VirtualMachineError e) {
            return fail(io, services, e);
        } finally {
            if (Platform.current() == Platform.WINDOWS && Stream.of(args).anyMatch(word -> word.startsWith("'"))) {
                io.notice("cmd passes ' on as it is. Quote with \" instead.");
            }
            io.out().writer().flush();
        }
    }

    private static int fail(Invocation io, Services services, Throwable cause) {
        if (cause instanceof Refusal || cause instanceof JudgeFault) {
            int status = cause instanceof Refusal ? Exit.USER_FAULT : Exit.JUDGE_FAULT;
            return fail(io, services, status, String.valueOf(cause.getMessage()));
        }
        StackTraceElement[] trace = cause.getStackTrace();
        String where = trace.length > 0 ? " in " + trace[0] : "";
        return fail(io, services, Exit.JUDGE_FAULT, "A fault in the judge, not in your file: " + cause + where);
    }

    private static String usageFault(ParameterException fault) {
        CommandLine command = fault.getCommandLine();
        String message = fault.getMessage() + ".";
        if (fault instanceof CommandLine.UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0);
            if (word.startsWith("-")) {
                message += Spelling.suggestion(
                        word, command.getCommandSpec().optionsMap().keySet());
            } else if (!command.getSubcommands().isEmpty()) {
                message = "There is no command '" + word + "'."
                        + Spelling.suggestion(word, command.getSubcommands().keySet());
            }
        }
        return message + " See: " + command.getCommandSpec().qualifiedName() + " --help";
    }

    private static int fail(Invocation io, Services services, int status, String message) {
        if (!services.isClosed()) {
            io.err().status("");
            io.err().add(Terminal.Ink.RED, "judge: ").line(message);
        }
        return status;
    }

    @Override
    public Integer call() {
        if (version) {
            io.out()
                    .line("judge "
                            + Objects.requireNonNullElse(
                                    Commands.class.getPackage().getImplementationVersion(), "(not packaged)"));
        } else {
            parser(io, services).usage(io.out().writer());
        }
        return Exit.DONE;
    }
}
