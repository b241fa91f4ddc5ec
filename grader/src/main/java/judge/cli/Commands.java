package judge.cli;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import judge.model.JudgeFault;
import judge.model.Refusal;
import judge.model.Spelling;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Parses a command line, runs the command, and turns each kind of failure into one message and an exit status. */
@Command(
        name = "judge",
        description = "Judges solutions in Java, Python and C++ on your own machine.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "%nStart with:",
            "  judge serve",
            "  judge list",
            "  judge new nim-game",
            "  judge submit submissions/nim-game/Solution.java",
            "%nExit status: 0 accepted or done, 1 not accepted, 2 a fault in the call or the file, 3 a fault in the judge."
        })
final class Commands implements Callable<Integer> {
    static final List<String> NAMES = List.of(
            "list",
            "show",
            "new",
            "run",
            "submit",
            "explain",
            "play",
            "history",
            "grade",
            "similar",
            "assignment",
            "serve",
            "contest",
            "host",
            "backup",
            "worker",
            "migrate",
            "problem",
            "doctor",
            "completion");

    @Mixin
    Help help;

    @Option(
            names = {"-V", "--version"},
            description = "Show the version.")
    boolean version;

    private final App app;

    private Commands(App app) {
        this.app = app;
    }

    private static Object command(String name, App app) {
        return switch (name) {
            case "list" -> new ListCommand(app);
            case "show" -> new ShowCommand(app);
            case "new" -> new NewCommand(app);
            case "run" -> new RunCommand(app);
            case "submit" -> new SubmitCommand(app);
            case "explain" -> new ExplainCommand(app);
            case "play" -> new PlayCommand(app);
            case "history" -> new HistoryCommand(app);
            case "grade" -> new GradeCommand(app);
            case "similar" -> new SimilarCommand(app);
            case "assignment" -> new AssignmentCommand(app);
            case "serve" -> new ServeCommand(app);
            case "contest" -> ContestCommand.withSubcommands(app);
            case "host" -> new HostCommand(app);
            case "backup" -> new BackupCommand(app);
            case "worker" -> new WorkerCommand(app);
            case "migrate" -> new MigrateCommand(app);
            case "completion" -> new CompletionCommand(app);
            case "problem" -> ProblemCommand.withSubcommands(app);
            default -> new DoctorCommand(app);
        };
    }

    /** A parser for a command whose subcommands complete problems' names. */
    static CommandLine parent(App app, Object command) {
        return new CommandLine(command, new CommandLine.IFactory() {
            @Override
            public <T> T create(Class<T> type) throws Exception {
                return type == Slugs.class
                        ? type.cast(new Slugs(app))
                        : CommandLine.defaultFactory().create(type);
            }
        });
    }

    static CommandLine parser(App app, List<String> names) {
        CommandLine parser = parent(app, new Commands(app));
        for (String name : names) {
            parser.addSubcommand(name, command(name, app));
        }
        return parser.setOut(app.out.writer())
                .setErr(app.err.writer())
                .setExpandAtFiles(false)
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        app.out.isColoured() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF));
    }

    static int execute(App app, String... args) {
        try {
            // Reading a command's annotations takes time, so only the one that was named is registered.
            CommandLine parser = parser(app, args.length > 0 && NAMES.contains(args[0]) ? List.of(args[0]) : NAMES);
            return new CommandLine.RunLast().execute(parser.parseArgs(args));
        } catch (ParameterException e) {
            return fail(app, Exit.USER_FAULT, usageFault(e));
        } catch (CommandLine.ExecutionException e) {
            return fail(app, Objects.requireNonNullElse(e.getCause(), e));
        } catch (RuntimeException | VirtualMachineError e) {
            return fail(app, e);
        } finally {
            app.out.writer().flush();
        }
    }

    private static int fail(App app, Throwable cause) {
        if (cause instanceof Refusal || cause instanceof JudgeFault) {
            return fail(
                    app,
                    cause instanceof Refusal ? Exit.USER_FAULT : Exit.JUDGE_FAULT,
                    String.valueOf(cause.getMessage()));
        }
        StackTraceElement[] trace = cause.getStackTrace();
        return fail(
                app,
                Exit.JUDGE_FAULT,
                "A fault in the judge, not in your file: " + cause + (trace.length > 0 ? " in " + trace[0] : ""));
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

    private static int fail(App app, int status, String message) {
        if (!app.isClosed()) {
            app.err.status("");
            app.err.add(Screen.Ink.RED, "judge: ").line(message);
        }
        return status;
    }

    @Override
    public Integer call() {
        if (version) {
            app.out.line("judge "
                    + Objects.requireNonNullElse(
                            Commands.class.getPackage().getImplementationVersion(), "(not packaged)"));
        } else {
            parser(app, NAMES).usage(app.out.writer());
        }
        return Exit.DONE;
    }
}
