package judge.engine.language.go;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import judge.engine.files.Resources;
import judge.engine.files.TextFiles;
import judge.engine.language.toolchain.BuildCache;
import judge.engine.language.toolchain.Toolbox;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.Sandbox;

/**
 * The Go on the user's PATH. Its compiler and linker are run directly, against a copy of the standard library that is built
 * once: {@code go build} would want a cache that every submission could write to.
 */
final class GoToolchain {
    /** The standard packages that a solution may import. Of two with one name, the first is what that name brings in by itself. */
    static final List<String> PACKAGES =
            List.of(("bufio bytes cmp container/heap container/list container/ring context encoding/binary"
                            + " encoding/hex encoding/json errors fmt hash/crc32 hash/fnv hash/maphash index/suffixarray io io/ioutil iter log maps"
                            + " math math/big math/bits math/cmplx math/rand math/rand/v2 os reflect regexp runtime runtime/debug slices sort strconv"
                            + " strings sync sync/atomic text/tabwriter time unicode unicode/utf16 unicode/utf8 unsafe")
                    .split(" "));

    static final String GET_NEWER = "Install a newer one from https://go.dev/dl";
    private static final int OLDEST_MINOR = 19;
    private static final String IMPORTS = "importcfg";

    private final Path root;
    private final Path tools;
    private final String version;
    private final List<String> workerSources;
    private final List<Gods> gods;
    private final List<String> packages = new ArrayList<>();
    private final Toolbox toolbox;
    private final BuildCache cache;

    GoToolchain(Sandbox sandbox, Consumer<String> notices) {
        Toolbox.requireUnix(sandbox, LanguageId.GO);
        List<String> said = Toolbox.ask(sandbox, "go", "env", "GOROOT", "GOTOOLDIR", "GOVERSION", "GOMODCACHE").stream()
                .flatMap(String::lines)
                .toList();
        if (said.size() != 4) {
            throw new Refusal("go is not on the PATH. Install it from https://go.dev/dl, or with: "
                    + (sandbox.isLinux() ? "sudo apt install golang-go" : "brew install go"));
        }
        this.root = Path.of(said.get(0));
        this.tools = Path.of(said.get(1));
        this.version = said.get(2);
        if (minor() < OLDEST_MINOR) {
            throw new Refusal(
                    "The judge needs Go 1." + OLDEST_MINOR + " or later, and this is " + version + ". " + GET_NEWER);
        }
        this.gods = Gods.installed(Path.of(said.get(3)), minor() >= 21);
        // An older Go lacks some.
        PACKAGES.stream()
                .filter(path -> Files.isDirectory(root.resolve("src").resolve(path)))
                .forEach(packages::add);
        gods.forEach(copy -> packages.addAll(copy.packages()));
        this.workerSources = List.of(
                "worker.go",
                "endings.go",
                "case.go",
                "values.go",
                "wire.go",
                sandbox.isLinux() ? "system_linux.go" : "system_other.go");
        // Debian keeps the sources elsewhere, behind links.
        List<Path> readable = List.of(root, tools, Path.of("/usr/share").resolve(TextFiles.name(root)));
        this.toolbox = new Toolbox(
                sandbox,
                "Go compiler",
                readable,
                Map.of(
                        "GOROOT",
                        root.toString(),
                        "GOTOOLCHAIN",
                        "local",
                        "GOPROXY",
                        "off",
                        "CGO_ENABLED",
                        "0",
                        "GOGC",
                        "400"));
        StringBuilder key = new StringBuilder(version + BuildCache.stamp(tools.resolve("compile")) + packages + gods);
        workerSources.forEach(name -> key.append(Resources.text(GoToolchain.class, name)));
        this.cache = new BuildCache(sandbox.folders(), "go", key.toString(), (into, scratch) -> {
            notices.accept("Preparing Go's standard library. This takes several seconds, once.");
            return build(into, scratch);
        });
    }

    String version() {
        return version;
    }

    Path root() {
        return root;
    }

    Toolbox toolbox() {
        return toolbox;
    }

    int minor() {
        Matcher number = Pattern.compile("go1\\.(\\d{1,4})").matcher(version);
        return number.find() ? Integer.parseInt(number.group(1)) : 0;
    }

    /** All that a solution may import. */
    List<String> packages() {
        return packages;
    }

    List<Gods> gods() {
        return gods;
    }

    private String build(BuildCache into, Path scratch) throws IOException {
        List<String> command = new ArrayList<>(List.of(root.resolve("bin/go").toString(), "list", "-export", "-deps"));
        Collections.addAll(
                command,
                "-gcflags=all=-dwarf=false",
                "-f",
                "{{if .Export}}{{.ImportPath}}={{.Export}}{{end}}",
                "os/signal");
        command.addAll(packages);
        for (Gods copy : gods) {
            copy.copyInto(scratch);
        }
        Map<String, String> environment = new HashMap<>(toolbox.environment());
        environment.put("GO111MODULE", "off");
        environment.put("GOPATH", scratch.toString());
        environment.put("GOCACHE", scratch.resolve("cache").toString());
        Toolbox withACache = new Toolbox(toolbox.sandbox(), toolbox.title(), toolbox.readable(), environment);
        StringBuilder imports =
                new StringBuilder("packagefile judge=" + into.folder().resolve("judge.a") + "\n");
        for (String line :
                withACache.prepare(command, into, scratch).output().lines().toList()) {
            String[] built = line.split("=", 2);
            into.adopt("std/" + built[0] + ".a", Path.of(built[1]));
            imports.append("packagefile " + built[0] + "=" + into.folder().resolve("std/" + built[0] + ".a") + "\n");
        }
        into.put(IMPORTS, imports.toString().getBytes(UTF_8));
        List<Path> sources = new ArrayList<>();
        for (String name : workerSources) {
            sources.add(Folders.write(scratch.resolve(name), Resources.bytes(GoToolchain.class, name)));
        }
        toolbox.prepare(compiling("judge", sources, scratch), into, scratch);
        into.adopt("judge.a", scratch.resolve("judge.a"));
        return "";
    }

    private List<String> compiling(String name, List<Path> sources, Path scratch) {
        List<String> command =
                new ArrayList<>(List.of(tools.resolve("compile").toString(), "-p", name, "-complete", "-dwarf=false"));
        Collections.addAll(
                command,
                "-nolocalimports",
                "-importcfg",
                cache.folder().resolve(IMPORTS).toString());
        Collections.addAll(command, "-pack", "-o", scratch.resolve(name + ".a").toString());
        sources.forEach(source -> command.add(source.toString()));
        return command;
    }

    /** Returns how the first step that failed ended, or else the last. */
    Sandbox.Finished build(List<Path> sources, Path folder, Path executable) {
        cache.ensure(false);
        List<String> linking = List.of(
                tools.resolve("link").toString(),
                "-s",
                "-w",
                "-importcfg",
                cache.folder().resolve(IMPORTS).toString(),
                "-o",
                executable.toString(),
                folder.resolve("main.a").toString());
        return cache.using(() -> {
            Sandbox.Finished compiled = toolbox.run(
                    compiling("main", sources, folder), List.of(cache.folder()), folder, Toolbox.CPU_SECONDS);
            return compiled.succeeded()
                    ? toolbox.run(linking, List.of(cache.folder()), folder, Toolbox.CPU_SECONDS)
                    : compiled;
        });
    }
}
