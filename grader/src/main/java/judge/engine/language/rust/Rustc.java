package judge.engine.language.rust;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import judge.engine.files.Resources;
import judge.engine.language.cfamily.CCompiler;
import judge.engine.language.forking.ForkingRunner;
import judge.engine.language.forking.ForkingWorker;
import judge.engine.language.toolchain.BuildCache;
import judge.engine.language.toolchain.Toolbox;
import judge.engine.model.LanguageId;
import judge.engine.model.Limits;
import judge.engine.model.Refusal;
import judge.engine.sandbox.Sandbox;

/** The Rust compiler on the user's PATH, found behind rustup, and the C compiler that links for it. */
final class Rustc {
    static final String FILE_NAME = "solution.rs";
    static final String DRIVER = "judge-driver.rs";
    private static final List<String> SOURCES = List.of("harness.rs", "nodes.rs");
    private static final String HARNESS = "libjudge_.rlib";

    private final CCompiler linker;
    private final Path program;
    private final List<Path> libraries;
    private final Toolbox toolbox;
    private final BuildCache cache;

    Rustc(Sandbox sandbox) {
        Toolbox.requireUnix(sandbox, LanguageId.RUST);
        List<Path> folders = Toolbox.ask(sandbox, "rustc", "--print", "sysroot", "--print", "target-libdir").stream()
                .flatMap(String::lines)
                .map(Path::of)
                .toList();
        if (folders.size() != 2) {
            throw new Refusal("rustc is not on the PATH. Install it with rustup, from https://rustup.rs"
                    + (sandbox.isLinux() ? ", or with: sudo apt install rustc" : ""));
        }
        this.linker = CCompiler.find(sandbox, CCompiler.Dialect.C, LanguageId.RUST);
        this.program = folders.get(0).resolve("bin/rustc");
        this.libraries = List.of(folders.get(1), folders.get(0).resolve("lib"));
        List<Path> readable = new ArrayList<>(linker.toolbox().readable());
        Collections.addAll(readable, program, libraries.get(0), libraries.get(1));
        this.toolbox =
                new Toolbox(sandbox, "Rust compiler", readable, linker.toolbox().environment());
        StringBuilder key = new StringBuilder(ForkingWorker.key(linker) + BuildCache.stamp(program));
        SOURCES.forEach(name -> key.append(Resources.text(Rustc.class, name)));
        this.cache = new BuildCache(sandbox.folders(), "rust", key.toString(), this::build);
    }

    String version() {
        return toolbox.sandbox()
                .askToolchain(List.of(program.toString(), "--version"))
                .output()
                .strip();
    }

    Path program() {
        return program;
    }

    ForkingRunner runner(Limits limits) {
        return new ForkingRunner(linker, limits, libraries);
    }

    private String build(BuildCache into, Path scratch) throws IOException {
        ForkingWorker.build(linker, into, scratch);
        for (String name : SOURCES) {
            into.put(name, Resources.bytes(Rustc.class, name));
        }
        List<String> command = command("2021", into.folder().resolve(SOURCES.get(0)), scratch.resolve(HARNESS));
        Collections.addAll(command, "--crate-type=rlib", "--crate-name=judge_");
        toolbox.prepare(command, into, scratch);
        into.adopt(HARNESS, scratch.resolve(HARNESS));
        return "";
    }

    /** As LeetCode builds: for release, so that an overflow wraps. */
    private List<String> command(String edition, Path source, Path output) {
        return new ArrayList<>(List.of(
                program.toString(),
                "--edition=" + edition,
                "--cap-lints=allow",
                "--color=never",
                "-Copt-level=2",
                "-Ccodegen-units=1",
                source.toString(),
                "-o",
                output.toString()));
    }

    /** Builds the files in a runner's folder. Linking the standard library in would double the time. */
    Sandbox.Finished compile(String edition, ForkingRunner runner) {
        cache.ensure(false);
        List<String> command = command(edition, runner.folder().resolve(FILE_NAME), runner.executable());
        Collections.addAll(
                command,
                "--crate-type=bin",
                "--remap-path-prefix=" + runner.folder() + "=",
                "--extern=judge_=" + cache.folder().resolve(HARNESS),
                "-Cdebuginfo=1",
                "-Cprefer-dynamic",
                "-Clinker=" + linker.program(),
                "-Clink-arg=" + cache.folder().resolve(ForkingWorker.OBJECT),
                "-Clink-arg=-lc");
        return cache.using(() -> toolbox.run(command, List.of(cache.folder()), runner.folder(), Toolbox.CPU_SECONDS));
    }

    Toolbox toolbox() {
        return toolbox;
    }
}
