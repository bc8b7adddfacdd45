//! The `serve` command: the local page, and the same service for programs.

mod api;
mod guards;
mod refusal;
mod routes;
mod solvers;

use std::{
    io::{self, Write},
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};

use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use twistable::{Error, Result};

use crate::{
    session::{Session, Status},
    show::open_in_browser,
};

/// Serve a page on 127.0.0.1 where you paint your puzzle and follow its solution.
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  twistable serve
  twistable serve --port 0 --no-browser
  curl http://127.0.0.1:7212/api/solve -d '{"puzzle": "cube", "position": "R U F2"}'"#)]
pub struct Args {
    /// The port to listen on; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 7212)]
    port: u16,
    /// The longest that a request may take to arrive, to wait for a core, and to be searched
    #[arg(long, value_name = "SECONDS", default_value_t = 30)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
    /// Do not open the page in a browser
    #[arg(long)]
    no_browser: bool,
}

impl Args {
    pub fn run(self, session: &Session) -> Result<Status> {
        let address = SocketAddr::from((Ipv4Addr::LOCALHOST, self.port));
        // One thread is plenty for the sockets, since every search has its own.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let served = runtime.and_then(|runtime| runtime.block_on(self.serve(address, session)));
        served.map(|()| Status::Answered).map_err(|source| {
            let advice = format!("{source}: choose another --port, or 0 for any free one");
            Error::File { path: address.to_string().into(), source: io::Error::other(advice) }
        })
    }

    async fn serve(&self, address: SocketAddr, session: &Session) -> io::Result<()> {
        let listener = TcpListener::bind(address).await?;
        let url = format!("http://{}", listener.local_addr()?);
        writeln!(io::stdout(), "{url}").unwrap_or_default();
        writeln!(io::stderr(), "note: open that address in a browser; Ctrl-C stops the server")
            .unwrap_or_default();
        if !self.no_browser {
            open_in_browser(url.as_ref());
        }
        // Nagle's algorithm would hold a small answer back until the last one was acknowledged.
        let listener = listener.tap_io(|socket| socket.set_nodelay(true).unwrap_or_default());
        let timeout = Duration::from_secs(self.timeout.into());
        axum::serve(listener, routes::router(session.options(), timeout)).await
    }
}
