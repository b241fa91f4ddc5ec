package judge.platform.network;

import org.eclipse.jetty.server.DetectorConnectionFactory;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.SslConnectionFactory;
import org.eclipse.jetty.util.ssl.SslContextFactory;

/** The server's one port. With a certificate, a connection's first bytes tell whether it is HTTPS or plain. */
public final class Connectors {
    private Connectors() {}

    public static ServerConnector of(Server jetty, HttpConfiguration settings, NetworkSettings network, int port) {
        HttpConnectionFactory http = new HttpConnectionFactory(settings);
        ServerCertificate certificate = network.certificate();
        ServerConnector connector;
        if (certificate == null) {
            connector = new ServerConnector(jetty, http);
        } else {
            SslContextFactory.Server tls = new SslContextFactory.Server();
            tls.setKeyStore(certificate.asKeyStore());
            tls.setKeyStorePassword("");
            // A laptop's address changes with the room, and its certificate stays. NetworkSettings checks the name.
            settings.addCustomizer(new SecureRequestCustomizer(false));
            connector = new ServerConnector(
                    jetty, new DetectorConnectionFactory(new SslConnectionFactory(tls, http.getProtocol())), http);
        }
        connector.setHost(network.address().getHostAddress());
        connector.setPort(port);
        return connector;
    }
}
