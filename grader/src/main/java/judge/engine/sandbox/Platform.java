package judge.engine.sandbox;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** The kind of system that the judge runs on. */
public enum Platform {
    LINUX,
    /** Any other Unix is treated as this one: it can fork, and has no {@code /proc} to rely on. */
    MAC,
    WINDOWS;

    public static Platform current() {
        return File.separatorChar == '\\'
                ? WINDOWS
                : System.getProperty("os.name").equals("Linux") ? LINUX : MAC;
    }

    /** Variables as this system reads them. To Windows, {@code Path} is {@code PATH}. */
    public Map<String, String> variables(Map<String, String> environment) {
        if (this != WINDOWS) {
            return environment;
        }
        Map<String, String> anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        anyCase.putAll(environment);
        return anyCase;
    }

    /** Of three ways to do a thing, such as installing a program, the one for this system. */
    public <T> T pick(T linux, T mac, T windows) {
        return this == LINUX ? linux : this == MAC ? mac : windows;
    }

    /** Where the user's data goes. One that is already in Linux's place, which once served every system, stays there. */
    public Path dataFolder(Map<String, String> environment) {
        String chosen = environment.getOrDefault("XDG_DATA_HOME", "");
        if (!chosen.isEmpty()) {
            return Path.of(chosen, "judge");
        }
        Path asOnLinux = home(environment).resolve(".local/share/judge");
        if (this == LINUX || Files.isDirectory(asOnLinux)) {
            return asOnLinux;
        }
        return this == MAC ? home(environment).resolve("Library/Application Support/judge") : localData(environment);
    }

    Path cacheFolder(Map<String, String> environment) {
        String chosen = environment.getOrDefault("XDG_CACHE_HOME", "");
        if (!chosen.isEmpty()) {
            return Path.of(chosen, "judge");
        }
        return this == WINDOWS
                ? localData(environment).resolve("cache")
                : home(environment).resolve(this == MAC ? "Library/Caches/judge" : ".cache/judge");
    }

    /** Not the roaming folder, where a database would be copied about while it is open. */
    private static Path localData(Map<String, String> environment) {
        String local = environment.getOrDefault("LOCALAPPDATA", "");
        return (local.isEmpty() ? home(environment).resolve("AppData/Local") : Path.of(local)).resolve("judge");
    }

    private static Path home(Map<String, String> environment) {
        return Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
    }
}
