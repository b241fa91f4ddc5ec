package judge.platform.cli;

import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509ExtendedTrustManager;
import judge.engine.model.JudgeFault;
import judge.platform.network.ServerCertificate;

/** Trusts the certificate that has one fingerprint, and any that an authority vouches for. It remembers the last that it refused. */
final class PinnedTrust extends X509ExtendedTrustManager {
    private final String pinned;
    private volatile String refused = "";

    /** {@code pinned} may be empty. */
    PinnedTrust(String pinned) {
        this.pinned = pinned;
    }

    /** Its fingerprint; empty if there was none. */
    String refused() {
        return refused;
    }

    SSLContext context() {
        try {
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, new TrustManager[] {this}, null);
            return context;
        } catch (GeneralSecurityException e) {
            throw new JudgeFault("This Java has no TLS", e);
        }
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String kind, SSLEngine connection)
            throws CertificateException {
        String fingerprint = ServerCertificate.fingerprintOf(chain[0]);
        try {
            if (!fingerprint.equals(pinned)) {
                TrustManagerFactory authorities =
                        TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
                authorities.init((KeyStore) null);
                ((X509ExtendedTrustManager) authorities.getTrustManagers()[0])
                        .checkServerTrusted(chain, kind, connection);
            }
        } catch (GeneralSecurityException | RuntimeException withoutAnyAuthorityToo) {
            refused = fingerprint;
            throw new CertificateException(withoutAnyAuthorityToo);
        }
    }

    // HttpClient asks in the one way above.

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String kind, Socket connection)
            throws CertificateException {
        throw new CertificateException();
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String kind) throws CertificateException {
        throw new CertificateException();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String kind, SSLEngine connection)
            throws CertificateException {
        throw new CertificateException();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String kind, Socket connection)
            throws CertificateException {
        throw new CertificateException();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String kind) throws CertificateException {
        throw new CertificateException();
    }

    @Override
    public X509Certificate[] getAcceptedIssuers() {
        return new X509Certificate[0];
    }
}
