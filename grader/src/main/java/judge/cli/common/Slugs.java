package judge.cli.common;

import java.util.Iterator;

/** The problems' names, for shell completion. */
public final class Slugs implements Iterable<String> {
    private final Services services;

    public Slugs(Services services) {
        this.services = services;
    }

    /** They go into a script, so a folder with an odd name is left out. */
    @Override
    public Iterator<String> iterator() {
        return services.catalog().slugs().stream()
                .filter(slug -> slug.matches("[\\w.-]+"))
                .iterator();
    }
}
