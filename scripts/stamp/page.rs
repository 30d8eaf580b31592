//! Edits to the page's HTML, which Trunk may have minified.

use crate::Result;

pub struct Page(pub String);

impl Page {
    /// How Trunk writes the address of a file.
    pub fn link_to(file: &str) -> String {
        format!("./{file}")
    }

    /// Points the links to one file at another, and says whether there were any.
    pub fn relink(&mut self, old: &str, new: &str) -> bool {
        let mut linked = false;
        // With what ends an attribute, so that `a.js` does not match `a.json`.
        for end in ['"', '\'', ' ', '>'] {
            let [old, new] = [old, new].map(|file| format!("{}{end}", Self::link_to(file)));
            linked |= self.0.contains(&old);
            self.0 = self.0.replace(&old, &new);
        }
        linked
    }

    /// Removes the first tag that has this text in it, and says where it was.
    pub fn remove_tag(&mut self, text: &str) -> Result<usize> {
        let html = &mut self.0;
        let (start, end) = html
            .find(text)
            .and_then(|at| Some((html[..at].rfind('<')?, at + html[at..].find('>')?)))
            .ok_or(format!("the page has no tag with {text}"))?;
        html.replace_range(start..=end, "");
        Ok(start)
    }

    /// Makes the policy allow connections to the page's own origin and to just these others.
    pub fn allow_connections(&mut self, origins: &[String]) -> Result<()> {
        const OWN_ORIGIN: &str = "connect-src 'self'";
        let html = &mut self.0;
        let (start, end) = html
            .find(OWN_ORIGIN)
            .and_then(|at| Some((at + OWN_ORIGIN.len(), at + html[at..].find([';', '"'])?)))
            .ok_or(format!("the page's policy lacks {OWN_ORIGIN}"))?;
        let others: String = origins.iter().map(|it| format!(" {it}")).collect();
        html.replace_range(start..end, &others);
        Ok(())
    }

    pub fn set_meta(&mut self, name: &str, content: &str) -> Result<()> {
        let place = self
            .remove_tag(&format!("name=\"{name}\""))
            .or_else(|_| self.remove_tag(&format!("name={name}")))?;
        let tag = format!("<meta name=\"{name}\" content=\"{content}\">");
        self.0.insert_str(place, &tag);
        Ok(())
    }
}
