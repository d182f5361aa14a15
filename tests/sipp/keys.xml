<?xml version="1.0" encoding="UTF-8"?>
<scenario name="Figures by keypad, then an opt-out">
  <send retrans="500"><![CDATA[
    INVITE sip:100@[remote_ip]:[remote_port] SIP/2.0
    Via: SIP/2.0/UDP [local_ip]:[local_port];branch=[branch]
    From: <sip:[number]@[local_ip]>;tag=[pid]-[call_number]
    To: <sip:100@[remote_ip]>
    Call-ID: [call_id]
    CSeq: 1 INVITE
    Contact: <sip:sipp@[local_ip]:[local_port]>
    Max-Forwards: 70
    Content-Type: application/sdp
    Content-Length: [len]

    v=0
    o=sipp 1 1 IN IP4 [local_ip]
    s=qa
    c=IN IP4 [media_ip]
    t=0 0
    m=audio [media_port] RTP/AVP 0 96
    a=rtpmap:0 PCMU/8000
    a=rtpmap:96 telephone-event/8000
  ]]></send>
  <recv response="100" optional="true"/>
  <recv response="200" rrs="true"/>
  <send><![CDATA[
    ACK [next_url] SIP/2.0
    Via: SIP/2.0/UDP [local_ip]:[local_port];branch=[branch]
    [last_From:]
    [last_To:]
    Call-ID: [call_id]
    CSeq: 1 ACK
    Max-Forwards: 70
    Content-Length: 0
  ]]></send>

  <pause milliseconds="4500"/> <!-- into the opening; 1 is yes -->
  <nop><action><exec play_dtmf="1,100"/></action></nop>
  <pause milliseconds="1500"/> <!-- the lender; 1 is a bank -->
  <nop><action><exec play_dtmf="1,100"/></action></nop>
  <pause milliseconds="1500"/> <!-- the amount -->
  <nop><action><exec play_dtmf="90000#,100"/></action></nop>
  <pause milliseconds="3000"/> <!-- the rate -->
  <nop><action><exec play_dtmf="24#,100"/></action></nop>
  <pause milliseconds="2500"/> <!-- the read-back; 9 opts out -->
  <nop><action><exec play_dtmf="9,100"/></action></nop>

  <recv request="BYE" timeout="30000"/>
  <send><![CDATA[
    SIP/2.0 200 OK
    [last_Via:]
    [last_From:]
    [last_To:]
    [last_Call-ID:]
    [last_CSeq:]
    Content-Length: 0
  ]]></send>
</scenario>
