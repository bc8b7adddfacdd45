//! The `serve` command: the local page, and the same service for programs.

mod connections;
mod guards;
mod host;
mod refusal;
mod routes;

use std::{io, net::Ipv4Addr, time::Duration};

use tokio::net::TcpListener;
use twistable::{Error, Result};

use crate::{
    flags::{self, Globals},
    output::{files::open_in_browser, print, remark},
    status::Status,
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
    /// The longest that a request may take to arrive, to wait for a core, and to be searched, and
    /// that a connection may stay unused
    #[arg(long, value_name = "TIME", default_value = "30s", value_parser = flags::duration)]
    timeout: Duration,
    /// Do not open the page in a browser
    #[arg(long)]
    no_browser: bool,
}

impl Args {
    pub fn run(self, globals: &Globals) -> Result<Status> {
        // One thread is plenty for the sockets, since every search has its own.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        runtime.map_err(|source| self.failure(source))?.block_on(self.serve(globals))?;
        Ok(Status::Answered)
    }

    async fn serve(&self, globals: &Globals) -> Result<()> {
        let listener =
            TcpListener::bind((Ipv4Addr::LOCALHOST, self.port)).await.map_err(|cause| {
                let advice = format!("{cause}: choose another --port, or 0 for any free one");
                self.failure(io::Error::other(advice))
            })?;
        let address = listener.local_addr().map_err(|source| self.failure(source))?;
        let url = format!("http://{address}");
        print(&format!("{url}\n"))?;
        remark("note: open that address in a browser; Ctrl-C stops the server");
        if !self.no_browser {
            open_in_browser(url.as_ref());
        }
        let router = routes::router(globals, self.timeout);
        connections::serve(listener, router, self.timeout).await;
        Ok(())
    }

    fn failure(&self, source: io::Error) -> Error {
        Error::File { path: format!("{}:{}", Ipv4Addr::LOCALHOST, self.port).into(), source }
    }
}
