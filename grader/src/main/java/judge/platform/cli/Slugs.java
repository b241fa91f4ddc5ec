package judge.platform.cli;

import java.util.Iterator;

/** The problems' names, for shell completion. */
public record Slugs(Services services) implements Iterable<String> {
    /** They go into a script, so a folder with an odd name is left out. */
    @Override
    public Iterator<String> iterator() {
        return services.catalog().slugs().stream()
                .filter(slug -> slug.matches("[\\w.-]+"))
                .iterator();
    }
}
