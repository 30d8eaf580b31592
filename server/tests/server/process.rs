//! Runs the server on a free port, with a folder of its own for data.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, ExitStatus, Stdio},
};

use battleship_server::client::Client;
use tempfile::TempDir;

pub fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_battleship-server"))
}

pub struct Server {
    pub address: String,
    /// How many events it said it had when it started.
    pub kept: usize,
    child: Child,
    data: TempDir,
    flags: Vec<String>,
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        // Beside the build, since the system's temporary folder may be in memory.
        let data = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let flags: Vec<_> = flags.iter().map(|flag| flag.to_string()).collect();
        let (child, kept, address) = launch(&data, &flags);
        Self {
            address,
            kept,
            child,
            data,
            flags,
        }
    }

    pub fn kill_and_restart(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
        (self.child, self.kept, self.address) = launch(&self.data, &self.flags);
    }

    pub fn signal(&mut self, name: &str) -> ExitStatus {
        let kill = format!("kill -{name} {}", self.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        self.child.wait().unwrap()
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn relay_url(&self) -> String {
        format!("ws://{}/relay", self.address)
    }

    pub async fn connect(&self) -> Client {
        Client::connect(&self.relay_url()).await.unwrap()
    }

    pub fn bytes_on_disk(&self) -> u64 {
        let files = fs::read_dir(&self.data).unwrap();
        files
            .map(|file| file.unwrap().metadata().unwrap().len())
            .sum()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn launch(data: &TempDir, flags: &[String]) -> (Child, usize, String) {
    let mut command = program();
    command
        .args(["--listen", "127.0.0.1:0", "--data"])
        .arg(data.path())
        .args(flags);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut last_word = || {
        let line = lines.next().expect("the server did not start").unwrap();
        line.rsplit(' ').next().unwrap().to_owned()
    };
    (child, last_word().parse().unwrap(), last_word())
}
