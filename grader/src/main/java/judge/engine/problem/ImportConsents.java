package judge.engine.problem;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;
import judge.engine.files.Json;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;

/** The imported problems whose code the owner lets run where there is no sandbox. */
public record ImportConsents(Path home) {
    public static final String FILE = "allowed.json";

    private static final int FORMAT_VERSION = 1;

    private record Note(int formatVersion, Set<String> problems) {}

    private Set<String> allowed() {
        Set<String> slugs = new TreeSet<>();
        if (Files.exists(home.resolve(FILE))) {
            slugs.addAll(Json.read(home.resolve(FILE)).ofFormat(FORMAT_VERSION).texts("problems"));
        }
        return slugs;
    }

    public boolean allows(String slug) {
        return allowed().contains(slug);
    }

    /** Each import records its own answer, so that new code never inherits one that was given under its name. */
    public void record(Collection<String> slugs, boolean allow) {
        Set<String> all = allowed();
        if (allow ? all.addAll(slugs) : all.removeAll(Set.copyOf(slugs))) {
            TextFiles.writePrivate(home.resolve(FILE), JsonText.of(new Note(FORMAT_VERSION, all)) + "\n");
        }
    }
}
